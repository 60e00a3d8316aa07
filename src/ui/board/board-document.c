#include "ui/board/board-step.h"
#include "ui/documents/kind.h"

static gpointer copy(gconstpointer board) {
  return clew_board_copy(board);
}

static GBytes *write_board(gconstpointer board, const char *path) {
  return clew_board_write(board);
}

/* Boards have one format, and it holds everything. */
static gboolean check_name(gconstpointer board, const char *path, char **loss, GError **error) {
  return TRUE;
}

static void toggle(gpointer step, gpointer board) {
  clew_board_step_toggle(step, board);
}

const ClewDocumentKind clew_board_document = {
    .id = "board",
    .copy = copy,
    .free = (GDestroyNotify)clew_board_free,
    .write = write_board,
    .check_name = check_name,
    .undo = toggle,
    .redo = toggle,
    .free_step = (GDestroyNotify)clew_board_step_free,
};
