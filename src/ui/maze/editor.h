#pragma once

#include "maze/editing/change.h"
#include "ui/page.h"

/* In the order of the Maze page's table of tools. */
typedef enum {
  CLEW_MAZE_TOOL_WALL,
  CLEW_MAZE_TOOL_ERASE,
  CLEW_MAZE_TOOL_TERRAIN,
  CLEW_MAZE_TOOL_START,
  CLEW_MAZE_TOOL_GOAL,
  CLEW_MAZE_TOOL_EXTRA_GOAL,
  CLEW_MAZE_TOOL_SELECT,
  CLEW_MAZE_TOOL_PAN,
} ClewMazeTool;

/* The change in hand on the Maze page. The tools, the selection and the menu all edit through it:
 *
 *   ClewMaze *maze = clew_maze_editor_begin(editor);
 *   clew_maze_change_flip(editor->change, maze, ...);
 *   clew_maze_editor_commit(editor);
 *
 * A stroke calls `show` after each part of its change, and `commit` at its end. */
typedef struct {
  ClewPage *page;
  ClewMazeChange *change; /* NULL between edits. */
  gboolean open;          /* Begun, and not yet shown. */
} ClewMazeEditor;

const ClewMaze *clew_maze_editor_peek(const ClewMazeEditor *editor);

/* A new change, which ends any stroke in hand. */
ClewMaze *clew_maze_editor_begin(ClewMazeEditor *editor);
/* Goes on with a stroke's change. */
ClewMaze *clew_maze_editor_resume(ClewMazeEditor *editor);
/* Takes back a stroke's change so far, to make it afresh. */
ClewMaze *clew_maze_editor_rewind(ClewMazeEditor *editor);
void clew_maze_editor_show(ClewMazeEditor *editor);
void clew_maze_editor_commit(ClewMazeEditor *editor);
void clew_maze_editor_cancel(ClewMazeEditor *editor);

/* A whole change by itself. */
void clew_maze_editor_fill(ClewMazeEditor *editor, ClewPoint point, guint8 cost);

/* The parts of the editor, each of which connects itself to the page and lives as long. */
void clew_maze_tools_attach(ClewMazeEditor *editor);
void clew_maze_selection_attach(ClewMazeEditor *editor);
void clew_maze_menu_attach(ClewMazeEditor *editor);
