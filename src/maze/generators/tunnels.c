/* Floods the floor from the start, and sweeps the map for floor that stayed dry. From each such
 * pocket it digs towards the start until it meets the flood, which then fills the pocket. */

#include "maze/generators/carver.h"

#include <glib/gi18n.h>

/* Cells that one tick may look at. */
#define TICK_BUDGET 65536

typedef struct {
  guint8 *flooded; /* By cell. */
  ClewCell *stack; /* Flooded cells whose neighbours may be dry. */
  guint32 depth, wet;
  ClewCell swept;
} Tunnels;

static void flood(Tunnels *self, ClewCell cell) {
  self->flooded[cell] = TRUE;
  self->wet++;
  self->stack[self->depth++] = cell;
}

static gboolean is_dry_floor(const ClewCarver *carver, ClewCell cell) {
  const Tunnels *self = carver->state;
  return clew_carver_is_floor(carver, cell) && !self->flooded[cell];
}

static void begin(ClewCarver *carver) {
  Tunnels *self = carver->state;
  self->flooded = clew_carver_alloc(carver, carver->grid->size, 1);
  self->stack = clew_carver_alloc(carver, carver->grid->size, sizeof(ClewCell));
  flood(self, clew_carver_cell(carver, carver->start));
}

/* A step towards the start: the one that meets the flood, if only one of the two does. */
static ClewPoint step_towards_start(ClewCarver *carver, ClewPoint point) {
  const Tunnels *self = carver->state;
  ClewPoint start = carver->start;
  ClewPoint across = {point.x + (point.x < start.x ? 1 : -1), point.y};
  ClewPoint along = {point.x, point.y + (point.y < start.y ? 1 : -1)};
  if (point.x == start.x || point.y == start.y)
    return point.x == start.x ? along : across;
  gboolean wet_across = self->flooded[clew_carver_cell(carver, across)];
  if (wet_across != self->flooded[clew_carver_cell(carver, along)])
    return wet_across ? across : along;
  return clew_carver_chance(carver, 0.5) ? across : along;
}

static void dig(ClewCarver *carver, ClewCell pocket) {
  Tunnels *self = carver->state;
  /* Open maps take no bias, so their own coordinates are the grid's. */
  ClewPoint point = clew_grid_point(carver->grid, pocket);
  for (ClewCell cell = pocket; !self->flooded[cell]; cell = clew_carver_cell(carver, point)) {
    if (!clew_carver_is_floor(carver, cell))
      clew_carver_set(carver, cell, CLEW_FLOOR);
    point = step_towards_start(carver, point);
  }
  flood(self, pocket);
}

static gboolean step(ClewCarver *carver) {
  Tunnels *self = carver->state;
  carver->done = (double)self->wet / (double)carver->floor;
  for (guint budget = TICK_BUDGET; budget > 0 && self->swept < carver->grid->size; budget--) {
    if (self->depth > 0) {
      ClewCell cell = self->stack[--self->depth];
      for (ClewDirection direction = CLEW_NORTH; direction <= CLEW_WEST; direction++)
        if (is_dry_floor(carver, cell + carver->offsets[direction]))
          flood(self, cell + carver->offsets[direction]);
    } else if (is_dry_floor(carver, self->swept)) {
      clew_carver_tick(carver, self->swept);
      dig(carver, self->swept);
      return FALSE;
    } else {
      self->swept++;
    }
  }
  clew_carver_tick(carver, 0);
  return self->swept == carver->grid->size;
}

const ClewStage clew_tunnel_stage = {N_("Digging tunnels"), sizeof(Tunnels), begin, step};
