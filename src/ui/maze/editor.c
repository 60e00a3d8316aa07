#include "ui/maze/editor.h"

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
