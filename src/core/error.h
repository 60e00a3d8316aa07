#pragma once

#include <glib.h>

#define CLEW_ERROR (clew_error_quark())

typedef enum {
  CLEW_ERROR_FORMAT,     /* A file says something that cannot be read. */
  CLEW_ERROR_LIMIT,      /* Something is larger than Clew takes. */
  CLEW_ERROR_INCOMPLETE, /* Something that the job needs is missing, such as the start. */
  CLEW_ERROR_OPTION,     /* A setting has a value that makes no sense. */
  CLEW_ERROR_FILE,       /* The system could not read or write a file. */
} ClewError;

GQuark clew_error_quark(void);

/* Sets `error` and returns FALSE. The message is a translated sentence, ready for the user. */
gboolean clew_fail(GError **error, ClewError code, const char *format, ...) G_GNUC_PRINTF(3, 4);
