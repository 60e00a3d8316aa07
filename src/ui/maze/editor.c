#include "ui/maze/editor.h"

#include "ui/widgets/notices.h"

#include <glib/gi18n.h>

/* In cells. A larger maze is filled on a worker. */
#define LARGEST_QUICK_FILL 2000000

static ClewDocument *document_of(const ClewMazeEditor *editor) {
  return clew_page_get_document(editor->page);
}

const ClewMaze *clew_maze_editor_peek(const ClewMazeEditor *editor) {
  return clew_document_get_content(document_of(editor));
}

ClewMaze *clew_maze_editor_resume(ClewMazeEditor *editor) {
  if (editor->change == NULL)
    editor->change = clew_maze_change_new();
  editor->open = TRUE;
  return clew_document_begin_change(document_of(editor));
}

ClewMaze *clew_maze_editor_begin(ClewMazeEditor *editor) {
  clew_document_interrupt(document_of(editor));
  return clew_maze_editor_resume(editor);
}

ClewMaze *clew_maze_editor_rewind(ClewMazeEditor *editor) {
  ClewMaze *maze = clew_maze_editor_resume(editor);
  clew_maze_change_undo(editor->change, maze);
  clew_maze_change_free(editor->change);
  editor->change = clew_maze_change_new();
  return maze;
}

void clew_maze_editor_show(ClewMazeEditor *editor) {
  if (editor->open)
    clew_document_end_change(document_of(editor));
  editor->open = FALSE;
}

void clew_maze_editor_commit(ClewMazeEditor *editor) {
  clew_maze_editor_show(editor);
  g_autoptr(ClewMazeChange) change = g_steal_pointer(&editor->change);
  if (change != NULL && !clew_maze_change_is_empty(change))
    clew_document_add_step(document_of(editor), g_steal_pointer(&change));
}

void clew_maze_editor_cancel(ClewMazeEditor *editor) {
  if (editor->change != NULL)
    clew_maze_editor_rewind(editor);
  clew_maze_editor_commit(editor);
}

typedef struct {
  ClewMazeEditor *editor;
  ClewVersion version;
  ClewMaze *maze;
  ClewMazeChange *change;
  ClewPoint point;
  guint8 cost;
} Fill;

static gboolean run_fill(gpointer data, const ClewProgress *progress, GError **error) {
  Fill *fill = data;
  clew_maze_change_fill(fill->change, fill->maze, fill->point, fill->cost);
  return clew_progress_report(progress, 1, error);
}

static void on_filled(gpointer page, gpointer data, const GError *error) {
  Fill *fill = data;
  ClewMazeEditor *editor = fill->editor;
  if (error != NULL)
    return;
  if (editor->change != NULL || !clew_document_is_at(document_of(editor), fill->version)) {
    clew_notify(page, _("The maze changed before the fill was ready. Fill it again."));
    return;
  }
  ClewMaze *maze = clew_maze_editor_begin(editor);
  ClewGrid *unfilled = maze->grid;
  maze->grid = fill->maze->grid;
  fill->maze->grid = unfilled;
  clew_maze_change_free(editor->change);
  editor->change = g_steal_pointer(&fill->change);
  clew_maze_editor_commit(editor);
}

static void fill_free(gpointer data) {
  Fill *fill = data;
  clew_maze_free(fill->maze);
  g_clear_pointer(&fill->change, clew_maze_change_free);
  g_free(fill);
}

void clew_maze_editor_fill(ClewMazeEditor *editor, ClewPoint point, guint8 cost) {
  static const ClewJobKind filling = {run_fill, on_filled, fill_free};
  const ClewMaze *maze = clew_maze_editor_peek(editor);
  clew_document_interrupt(document_of(editor));
  if (maze->grid->size < LARGEST_QUICK_FILL) {
    ClewMaze *changed = clew_maze_editor_begin(editor);
    clew_maze_change_fill(editor->change, changed, point, cost);
    clew_maze_editor_commit(editor);
    return;
  }
  Fill fill = {editor,
               clew_document_get_version(document_of(editor)),
               clew_maze_copy(maze),
               clew_maze_change_new(),
               point,
               cost};
  clew_start_job_with_notice(editor->page, _("Filling…"), &filling, g_memdup2(&fill, sizeof fill));
}
