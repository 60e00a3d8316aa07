#pragma once

#include <glib.h>

/* Where a document came from. */
typedef struct {
  char *title;
  char *path;      /* NULL for a new document or a sample. */
  gboolean native; /* The file is in Clew's own format, so Save may write to it. */
  char *etag;      /* Of the file as it was read or last written. NULL if it is not there. */
} ClewOrigin;

/* Looks at the file as it is now. */
ClewOrigin clew_origin_for_file(const char *path, gboolean native);
ClewOrigin clew_origin_copy(const ClewOrigin *origin);
void clew_origin_clear(ClewOrigin *origin);

/* The title with `ending` in place of its extension: a name to offer for a new file. */
char *clew_origin_suggest_name(const ClewOrigin *origin, const char *ending);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ClewOrigin, clew_origin_clear)
