#pragma once

#include "core/geometry.h"

#define CLEW_GRID_MAX_SIDE 16384
#define CLEW_WALL 0
#define CLEW_FLOOR 1
#define CLEW_MAX_COST 9

/* An index into a grid. Cell 0 lies in the border, so it can stand for "none". */
typedef guint32 ClewCell;

/* Walls and floor costs, inside a border of wall that spares searches every bounds check.
 * Grids are shared between threads, so only the holder of the sole reference may write. */
typedef struct {
  int width, height;
  int stride;     /* width + 2 */
  guint32 size;   /* Cells, the border included. */
  guint8 *costs;  /* By cell: CLEW_WALL, or 1 to CLEW_MAX_COST. */
  guint revision; /* Unique to these contents: a key for caches. */
  gatomicrefcount references;
} ClewGrid;

ClewGrid *clew_grid_new(int width, int height, guint8 cost);
ClewGrid *clew_grid_ref(ClewGrid *grid);
void clew_grid_unref(ClewGrid *grid);

/* Call before changing costs. Replaces *grid by a copy if it is shared. */
void clew_grid_make_writable(ClewGrid **grid);
gboolean clew_grid_equal(const ClewGrid *a, const ClewGrid *b);

static inline gboolean clew_grid_contains(const ClewGrid *grid, ClewPoint point) {
  return point.x >= 0 && point.x < grid->width && point.y >= 0 && point.y < grid->height;
}

/* The nearest point that is on the grid. */
static inline ClewPoint clew_grid_clamp(const ClewGrid *grid, ClewPoint point) {
  return (ClewPoint){CLAMP(point.x, 0, grid->width - 1), CLAMP(point.y, 0, grid->height - 1)};
}

static inline ClewCell clew_grid_cell(const ClewGrid *grid, ClewPoint point) {
  return (ClewCell)((point.y + 1) * grid->stride + point.x + 1);
}

static inline ClewPoint clew_grid_point(const ClewGrid *grid, ClewCell cell) {
  return (ClewPoint){(int)cell % grid->stride - 1, (int)cell / grid->stride - 1};
}

/* The costs of row y, indexed by x. */
static inline guint8 *clew_grid_row(const ClewGrid *grid, int y) {
  return grid->costs + clew_grid_cell(grid, (ClewPoint){0, y});
}

/* Anything outside the grid is wall. */
static inline guint8 clew_grid_cost(const ClewGrid *grid, ClewPoint point) {
  return clew_grid_contains(grid, point) ? grid->costs[clew_grid_cell(grid, point)] : CLEW_WALL;
}

/* What to add to a cell to get its neighbour. */
static inline int clew_grid_offset(const ClewGrid *grid, ClewDirection direction) {
  ClewPoint delta = clew_direction_delta(direction);
  return delta.y * grid->stride + delta.x;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(ClewGrid, clew_grid_unref)
