#include "maze/editing/transform.h"

#include <string.h>

/* A quarter turn reads columns. It goes a square at a time, which stays in the cache. */
#define SQUARE 64

ClewRect clew_maze_clip(const ClewMaze *maze, ClewRect rect) {
  int left = MAX(rect.x, 0);
  int top = MAX(rect.y, 0);
  gint64 right = MIN((gint64)rect.x + rect.width, maze->grid->width);
  gint64 bottom = MIN((gint64)rect.y + rect.height, maze->grid->height);
  if (right <= left || bottom <= top)
    return (ClewRect){0};
  return (ClewRect){left, top, (int)right - left, (int)bottom - top};
}

static void take_grid(ClewMaze *maze, ClewGrid *grid) {
  clew_grid_unref(maze->grid);
  maze->grid = grid;
}

void clew_maze_reframe(ClewMaze *maze, ClewRect frame) {
  ClewRect kept = clew_maze_clip(maze, frame);
  ClewGrid *grid = clew_grid_new(frame.width, frame.height, CLEW_FLOOR);
  for (int y = kept.y; y < kept.y + kept.height; y++)
    memcpy(clew_grid_row(grid, y - frame.y) + (kept.x - frame.x),
           clew_grid_row(maze->grid, y) + kept.x, kept.width);
  take_grid(maze, grid);

  for (guint i = 0; i < clew_maze_count_markers(maze); i++) {
    ClewPoint *marker = clew_maze_get_marker(maze, i);
    *marker = (ClewPoint){marker->x - frame.x, marker->y - frame.y};
  }
}

/* Fills `square` of the turned grid. */
static void rotate_square(const ClewGrid *old, ClewGrid *grid, ClewRect square,
                          gboolean clockwise) {
  gssize step = clockwise ? -old->stride : old->stride;
  for (int y = square.y; y < square.y + square.height; y++) {
    const guint8 *column = clockwise ? clew_grid_row(old, old->height - 1) + y
                                     : clew_grid_row(old, 0) + (old->width - 1 - y);
    guint8 *row = clew_grid_row(grid, y);
    for (int x = square.x; x < square.x + square.width; x++)
      row[x] = column[x * step];
  }
}

void clew_maze_rotate(ClewMaze *maze, gboolean clockwise) {
  int width = maze->grid->height;
  int height = maze->grid->width;
  ClewGrid *grid = clew_grid_new(width, height, CLEW_WALL);
  for (int y = 0; y < height; y += SQUARE)
    for (int x = 0; x < width; x += SQUARE)
      rotate_square(maze->grid, grid,
                    (ClewRect){x, y, MIN(SQUARE, width - x), MIN(SQUARE, height - y)}, clockwise);
  take_grid(maze, grid);

  for (guint i = 0; i < clew_maze_count_markers(maze); i++) {
    ClewPoint *marker = clew_maze_get_marker(maze, i);
    *marker = clockwise ? (ClewPoint){width - 1 - marker->y, marker->x}
                        : (ClewPoint){marker->y, height - 1 - marker->x};
  }
}

static void copy_reversed(guint8 *to, const guint8 *from, int count) {
  int x = 0;
  for (guint64 word; x + 8 <= count; x += 8) {
    memcpy(&word, from + count - 8 - x, sizeof word);
    word = GUINT64_SWAP_LE_BE(word);
    memcpy(to + x, &word, sizeof word);
  }
  for (; x < count; x++)
    to[x] = from[count - 1 - x];
}

void clew_maze_flip(ClewMaze *maze, ClewFlip flip) {
  int width = maze->grid->width;
  int height = maze->grid->height;
  ClewGrid *grid = clew_grid_new(width, height, CLEW_WALL);
  for (int y = 0; y < height; y++) {
    if (flip == CLEW_FLIP_LEFT_RIGHT)
      copy_reversed(clew_grid_row(grid, y), clew_grid_row(maze->grid, y), width);
    else
      memcpy(clew_grid_row(grid, y), clew_grid_row(maze->grid, height - 1 - y), width);
  }
  take_grid(maze, grid);

  for (guint i = 0; i < clew_maze_count_markers(maze); i++) {
    ClewPoint *marker = clew_maze_get_marker(maze, i);
    if (flip == CLEW_FLIP_LEFT_RIGHT)
      marker->x = width - 1 - marker->x;
    else
      marker->y = height - 1 - marker->y;
  }
}

static void invert_cells(guint8 *costs, int count) {
  G_STATIC_ASSERT(CLEW_WALL == 0 && CLEW_FLOOR == 1);
  for (int i = 0; i < count; i++)
    costs[i] ^= costs[i] <= CLEW_FLOOR;
}

void clew_maze_invert(ClewMaze *maze) {
  clew_grid_make_writable(&maze->grid);
  ClewGrid *grid = maze->grid;
  for (int y = 0; y < grid->height; y++)
    invert_cells(clew_grid_row(grid, y), grid->width);
  for (guint i = 0; i < clew_maze_count_markers(maze); i++)
    invert_cells(grid->costs + clew_grid_cell(grid, *clew_maze_get_marker(maze, i)), 1);
}
