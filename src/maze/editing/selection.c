#include "maze/editing/steps.h"
#include "maze/editing/transform.h"

#include <string.h>

/* Hands over the markers of `from` that lie in `part`, moved by `shift`. */
static void copy_markers(const ClewMaze *from, ClewRect part, ClewPoint shift, ClewPoint *start,
                         GArray *goals) {
  if (clew_rect_contains(part, from->start))
    *start = (ClewPoint){from->start.x + shift.x, from->start.y + shift.y};
  for (guint i = 0; i < from->goals->len; i++) {
    ClewPoint goal = g_array_index(from->goals, ClewPoint, i);
    ClewPoint moved = {goal.x + shift.x, goal.y + shift.y};
    if (clew_rect_contains(part, goal))
      g_array_append_val(goals, moved);
  }
}

ClewMaze *clew_maze_extract(const ClewMaze *maze, ClewRect rect) {
  rect = clew_maze_clip(maze, rect);
  if (rect.width == 0)
    return NULL;
  ClewMaze *fragment = clew_maze_new(rect.width, rect.height, CLEW_WALL);
  fragment->moves = maze->moves;
  for (int y = 0; y < rect.height; y++)
    memcpy(clew_grid_row(fragment->grid, y), clew_grid_row(maze->grid, rect.y + y) + rect.x,
           rect.width);
  copy_markers(maze, rect, (ClewPoint){-rect.x, -rect.y}, &fragment->start, fragment->goals);
  return fragment;
}

void clew_maze_change_clear(ClewMazeChange *change, ClewMaze *maze, ClewRect rect) {
  clew_step_remove_markers(change, maze, clew_maze_clip(maze, rect));
  clew_step_set_cells(change, maze, rect, CLEW_FLOOR);
}

void clew_maze_change_paste(ClewMazeChange *change, ClewMaze *maze, const ClewMaze *fragment,
                            ClewPoint point) {
  g_return_if_fail(fragment != maze);

  const ClewGrid *source = fragment->grid;
  ClewRect area = clew_maze_clip(maze, (ClewRect){point.x, point.y, source->width, source->height});
  if (area.width == 0)
    return;
  ClewRect part = {area.x - point.x, area.y - point.y, area.width, area.height};
  g_autofree guint8 *flips = g_malloc(area.width);
  for (int y = 0; y < area.height; y++) {
    const guint8 *old = clew_grid_row(maze->grid, area.y + y) + area.x;
    const guint8 *pasted = clew_grid_row(source, part.y + y) + part.x;
    for (int x = 0; x < area.width; x++)
      flips[x] = old[x] ^ pasted[x];
    clew_step_flip_cells(change, maze, (ClewPoint){area.x, area.y + y}, flips, area.width);
  }

  clew_step_remove_markers(change, maze, area);
  ClewPoint start = maze->start;
  g_autoptr(GArray) goals = g_array_new(FALSE, FALSE, sizeof(ClewPoint));
  copy_markers(fragment, part, point, &start, goals);
  clew_step_set_start(change, maze, start);
  clew_step_add_goals(change, maze, (const ClewPoint *)goals->data, goals->len);
}
