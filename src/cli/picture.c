#include "cli/picture.h"

ClewPictureFlags *clew_picture_flags_new(GOptionContext *context) {
  return NULL;
}

void clew_picture_flags_free(ClewPictureFlags *flags) {
}

gboolean clew_picture_flags_export(const ClewPictureFlags *flags, GPtrArray *activities,
                                   const char *title, GError **error) {
  return TRUE;
}
