#include "ui/documents/origin.h"

#include <gio/gio.h>
#include <string.h>

ClewOrigin clew_origin_for_file(const char *path, gboolean native) {
  g_autoptr(GFile) file = g_file_new_for_path(path);
  g_autoptr(GFileInfo) info =
      g_file_query_info(file, G_FILE_ATTRIBUTE_ETAG_VALUE, G_FILE_QUERY_INFO_NONE, NULL, NULL);
  return (ClewOrigin){.title = g_filename_display_basename(path),
                      .path = g_file_get_path(file),
                      .native = native,
                      .etag = info != NULL ? g_strdup(g_file_info_get_etag(info)) : NULL};
}

ClewOrigin clew_origin_copy(const ClewOrigin *origin) {
  return (ClewOrigin){g_strdup(origin->title), g_strdup(origin->path), origin->native,
                      g_strdup(origin->etag)};
}

void clew_origin_clear(ClewOrigin *origin) {
  g_free(origin->title);
  g_free(origin->path);
  g_free(origin->etag);
  *origin = (ClewOrigin){0};
}

char *clew_origin_suggest_name(const ClewOrigin *origin, const char *ending) {
  const char *dot = origin->path != NULL ? strrchr(origin->title, '.') : NULL;
  int length = dot != NULL ? (int)(dot - origin->title) : (int)strlen(origin->title);
  return g_strdup_printf("%.*s%s", length, origin->title, ending);
}
