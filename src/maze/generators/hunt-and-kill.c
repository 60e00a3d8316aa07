/* Walks into fresh nodes until it is stuck, then hunts for a fresh node beside the maze and walks
 * on from there.
 *
 * The hunt sweeps the rows from the start's row down, then those above it upwards. In that order
 * the first fresh node always has a carved neighbour, so no hunt looks at a node twice. */

#include "maze/generators/lattice.h"

#include <glib/gi18n.h>

typedef struct {
  ClewNode node;
  guint32 hunted; /* Nodes that the hunts have passed. */
  guint32 fresh;
} Hunter;

static void begin(ClewCarver *carver) {
  Hunter *self = carver->state;
  self->node = clew_lattice_start(carver);
  self->fresh = clew_lattice_size(carver) - 1;
  clew_lattice_draw_node(carver, self->node, CLEW_MAZE_FLOOR);
}

static ClewNode hunt(ClewCarver *carver) {
  Hunter *self = carver->state;
  int first_row = clew_lattice_start(carver).y;
  ClewNode node;
  do {
    node = clew_lattice_node(carver, self->hunted++);
    node.y = (gint16)(first_row + node.y < carver->rows ? first_row + node.y
                                                        : carver->rows - 1 - node.y);
  } while (clew_lattice_is_carved(carver, node));
  return node;
}

static gboolean step(ClewCarver *carver) {
  Hunter *self = carver->state;
  ClewWays fresh = clew_lattice_fresh_ways(carver, self->node);
  ClewDirection back;
  if (fresh != 0) {
    ClewDirection direction = clew_lattice_pick_biased(carver, fresh, CLEW_EAST);
    self->node = clew_node_next(self->node, direction);
    back = clew_direction_opposite(direction);
  } else {
    self->node = hunt(carver);
    back =
        clew_lattice_pick_biased(carver, clew_lattice_carved_ways(carver, self->node), CLEW_WEST);
    carver->milestone = TRUE;
  }
  clew_lattice_tick(carver, self->node);
  clew_lattice_face(carver, clew_direction_opposite(back));
  clew_lattice_draw_link(carver, self->node, back, CLEW_MAZE_FLOOR);
  return --self->fresh == 0;
}

static const ClewStage stage = {N_("Carving"), sizeof(Hunter), begin, step};

const ClewCarving clew_hunt_and_kill = {.stages = {&stage}, .milestone = N_("Hunt")};
