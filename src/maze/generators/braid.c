/* Counts the dead ends, then sweeps the maze and opens each with the chance that leaves exactly
 * the share asked for. Opening one into another removes both, so the last may be one too many. */

#include "maze/generators/lattice.h"

#include <glib/gi18n.h>

/* Nodes that one tick may look at. */
#define TICK_BUDGET 65536

typedef struct {
  guint32 counted, swept; /* Nodes. */
  guint32 ahead;          /* Dead ends that the sweep has not passed. */
  guint32 wanted;
} Braid;

static ClewWays open_ways(const ClewCarver *carver, ClewNode node) {
  ClewCell cell = clew_lattice_cell(carver, node);
  ClewWays ways = 0;
  for (ClewDirection direction = CLEW_NORTH; direction <= CLEW_WEST; direction++)
    ways |= clew_carver_is_floor(carver, cell + carver->offsets[direction]) << direction;
  return ways;
}

static gboolean is_dead_end(const ClewCarver *carver, ClewNode node) {
  ClewWays ways = open_ways(carver, node);
  return (ways & (ways - 1)) == 0;
}

static void count(ClewCarver *carver) {
  Braid *self = carver->state;
  guint32 end = MIN(self->counted + TICK_BUDGET, clew_lattice_size(carver));
  while (self->counted < end)
    self->ahead += is_dead_end(carver, clew_lattice_node(carver, self->counted++));
  self->wanted = (guint32)(carver->braid * 2 * self->ahead + 1) / 2;
}

static void open_dead_end(ClewCarver *carver, ClewNode node) {
  Braid *self = carver->state;
  ClewDirection direction =
      clew_lattice_pick(carver, clew_lattice_ways(carver, node) & ~open_ways(carver, node));
  ClewNode next = clew_node_next(node, direction);
  if (is_dead_end(carver, next)) {
    carver->opened++;
    self->ahead -= clew_lattice_index(carver, next) >= self->swept;
  }
  carver->opened++;
  clew_carver_tick(carver, clew_lattice_cell(carver, node) + carver->offsets[direction]);
  clew_lattice_draw_link(carver, node, direction, CLEW_MAZE_FLOOR);
}

/* Returns FALSE if the budget ran out before it opened one. */
static gboolean sweep(ClewCarver *carver) {
  Braid *self = carver->state;
  for (guint budget = TICK_BUDGET; budget > 0; budget--) {
    ClewNode node = clew_lattice_node(carver, self->swept++);
    if (is_dead_end(carver, node) &&
        clew_random_below(&carver->random, self->ahead--) < self->wanted - carver->opened) {
      open_dead_end(carver, node);
      return TRUE;
    }
  }
  return FALSE;
}

static gboolean step(ClewCarver *carver) {
  Braid *self = carver->state;
  if (self->counted < clew_lattice_size(carver)) {
    clew_carver_tick(carver, 0);
    count(carver);
  } else if (!sweep(carver)) {
    clew_carver_tick(carver, 0);
  }
  carver->done = (double)self->swept / clew_lattice_size(carver);
  return self->counted == clew_lattice_size(carver) && carver->opened >= self->wanted;
}

const ClewStage clew_braid_stage = {N_("Opening dead ends"), sizeof(Braid), .step = step};
