#include "core/error.h"

GQuark clew_error_quark(void) {
  return g_quark_from_static_string("clew-error");
}

gboolean clew_fail(GError **error, ClewError code, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_propagate_error(error, g_error_new_valist(CLEW_ERROR, code, format, arguments));
  va_end(arguments);
  return FALSE;
}
