#include "core/grid.h"

#include "core/pages.h"

#include <string.h>

static guint next_revision(void) {
  static int revisions;
  return (guint)g_atomic_int_add(&revisions, 1) + 1;
}

ClewGrid *clew_grid_new(int width, int height, guint8 cost) {
  g_assert(width > 0 && width <= CLEW_GRID_MAX_SIDE);
  g_assert(height > 0 && height <= CLEW_GRID_MAX_SIDE);

  ClewGrid *grid = g_new(ClewGrid, 1);
  *grid = (ClewGrid){.width = width, .height = height, .stride = width + 2};
  grid->size = (guint32)(grid->stride * (height + 2));
  grid->costs = clew_alloc_pages(grid->size);
  grid->revision = next_revision();
  g_atomic_ref_count_init(&grid->references);
  for (int y = 0; cost != CLEW_WALL && y < height; y++)
    memset(clew_grid_row(grid, y), cost, width);
  return grid;
}

ClewGrid *clew_grid_ref(ClewGrid *grid) {
  g_atomic_ref_count_inc(&grid->references);
  return grid;
}

void clew_grid_unref(ClewGrid *grid) {
  if (g_atomic_ref_count_dec(&grid->references)) {
    g_free(grid->costs);
    g_free(grid);
  }
}

void clew_grid_make_writable(ClewGrid **grid) {
  ClewGrid *old = *grid;
  if (g_atomic_ref_count_compare(&old->references, 1)) {
    old->revision = next_revision();
    return;
  }
  *grid = clew_grid_new(old->width, old->height, CLEW_WALL);
  memcpy((*grid)->costs, old->costs, old->size);
  clew_grid_unref(old);
}

gboolean clew_grid_equal(const ClewGrid *a, const ClewGrid *b) {
  return a->width == b->width && a->height == b->height && memcmp(a->costs, b->costs, a->size) == 0;
}
