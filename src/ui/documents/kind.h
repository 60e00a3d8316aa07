#pragma once

#include <glib.h>

/* What a document needs to know of its content, which is a maze or a board, and of the steps
 * that change it. */
typedef struct {
  const char *id; /* The extension of its own format, and the name of its page. */

  gpointer (*copy)(gconstpointer content);
  GDestroyNotify free;

  /* In the format that `path` asks for, or in its own for NULL. On any thread. */
  GBytes *(*write)(gconstpointer content, const char *path);
  /* Refuses a name that asks for no format. Sets `loss` to what that format cannot hold, if
   * anything. */
  gboolean (*check_name)(gconstpointer content, const char *path, char **loss, GError **error);

  void (*undo)(gpointer step, gpointer content);
  void (*redo)(gpointer step, gpointer content);
  GDestroyNotify free_step;
} ClewDocumentKind;

extern const ClewDocumentKind clew_maze_document, clew_board_document;
