#include "maze/editing/region.h"

#include <string.h>

/* The flood spreads over tiles of 8 × 8 cells, each a word with a byte for a row. A scanline fill
 * gains little in a maze, where the average line is two cells long. */
#define SIDE 8
#define WEST_EDGE G_GUINT64_CONSTANT(0x0101010101010101)
#define EAST_EDGE (WEST_EDGE << 7)

typedef struct {
  guint64 open;  /* Cells of the right cost that the flood has not reached. */
  guint64 found; /* Cells that it has. */
} Tile;

typedef struct {
  Tile *tile;
  guint64 cells;
} Spill;

struct ClewRegion {
  int columns;  /* Of tiles, without the border. */
  int stride;   /* columns + 1 */
  Tile *tiles;  /* Inside a border of closed ones. */
  guint64 *row; /* One row of cells, a byte each. */
};

static Tile *get_tiles(const ClewRegion *region, int y) {
  return region->tiles + (y / SIDE + 1) * region->stride;
}

/* A bit for each byte that is 0. No byte is above 127. */
static guint64 gather_zeros(guint64 bytes) {
  guint64 zeros = (EAST_EDGE - GUINT64_FROM_LE(bytes)) & EAST_EDGE;
  return zeros * G_GUINT64_CONSTANT(0x0002040810204081) >> 56;
}

/* A byte, 0 or 1, for each of eight bits. */
static guint64 scatter_bits(guint8 bits) {
  guint64 picked = bits * WEST_EDGE & G_GUINT64_CONSTANT(0x8040201008040201);
  return GUINT64_TO_LE((picked + ~EAST_EDGE) >> 7 & WEST_EDGE);
}

static void open_cells(ClewRegion *region, const ClewGrid *grid, guint8 cost) {
  int columns = region->columns;
  memset(region->row, CLEW_MAX_COST + 1, columns * sizeof *region->row);
  for (int y = 0; y < grid->height; y++) {
    memcpy(region->row, clew_grid_row(grid, y), grid->width);
    Tile *tiles = get_tiles(region, y);
    for (int i = 0; i < columns; i++)
      tiles[i].open |= gather_zeros(region->row[i] ^ cost * WEST_EDGE) << y % SIDE * SIDE;
  }
}

static guint64 spread(guint64 cells, guint64 open) {
  for (guint64 before = 0; cells != before;) {
    before = cells;
    cells |= open & ((cells << 1 & ~WEST_EDGE) | (cells >> 1 & ~EAST_EDGE));
    cells |= open & (cells << SIDE | cells >> SIDE);
  }
  return cells;
}

static void flood(Spill first, int stride) {
  gsize capacity = 64;
  gsize count = 1;
  g_autofree Spill *stack = g_new(Spill, capacity);
  stack[0] = first;
  while (count > 0) {
    Tile *tile = stack[--count].tile;
    guint64 cells = spread(stack[count].cells & tile->open, tile->open);
    tile->open &= ~cells;
    tile->found |= cells;

    const Spill spills[] = {{tile - stride, cells << 56},
                            {tile + stride, cells >> 56},
                            {tile - 1, (cells & WEST_EDGE) << 7},
                            {tile + 1, (cells & EAST_EDGE) >> 7}};
    if (count + G_N_ELEMENTS(spills) > capacity) {
      capacity *= 2;
      stack = g_renew(Spill, stack, capacity);
    }
    for (guint i = 0; i < G_N_ELEMENTS(spills); i++) {
      stack[count] = spills[i];
      count += (spills[i].cells & spills[i].tile->open) != 0;
    }
  }
}

ClewRegion *clew_region_find(const ClewGrid *grid, ClewPoint point) {
  ClewRegion *region = g_new(ClewRegion, 1);
  region->columns = (grid->width + SIDE - 1) / SIDE;
  region->stride = region->columns + 1;
  region->tiles = g_new0(Tile, region->stride * ((grid->height + SIDE - 1) / SIDE + 2));
  region->row = g_new(guint64, region->columns);

  open_cells(region, grid, clew_grid_cost(grid, point));
  flood((Spill){get_tiles(region, point.y) + point.x / SIDE,
                (guint64)1 << (point.y % SIDE * SIDE + point.x % SIDE)},
        region->stride);
  return region;
}

void clew_region_free(ClewRegion *region) {
  g_free(region->tiles);
  g_free(region->row);
  g_free(region);
}

guint8 *clew_region_get_row(ClewRegion *region, int y, guint8 value) {
  const Tile *tiles = get_tiles(region, y);
  for (int i = 0; i < region->columns; i++)
    region->row[i] = scatter_bits(tiles[i].found >> y % SIDE * SIDE) * value;
  return (guint8 *)region->row;
}
