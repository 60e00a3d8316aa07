/* Walks at random, and carves whenever it enters a node for the first time. The solution is fixed
 * once the walk has met the goal, so the bias ends there: a walk that kept drifting would hardly
 * ever come back for the rest. */

#include "maze/generators/lattice.h"

#include <glib/gi18n.h>

typedef struct {
  ClewNode node;
  guint32 fresh;
  gboolean has_solution;
} Walk;

static void begin(ClewCarver *carver) {
  Walk *self = carver->state;
  self->node = clew_lattice_start(carver);
  self->fresh = clew_lattice_size(carver) - 1;
  clew_lattice_draw_node(carver, self->node, CLEW_MAZE_FLOOR);
}

static gboolean step(ClewCarver *carver) {
  Walk *self = carver->state;
  ClewWays ways = clew_lattice_ways(carver, self->node);
  ClewDirection direction = self->has_solution ? clew_lattice_pick(carver, ways)
                                               : clew_lattice_pick_biased(carver, ways, CLEW_EAST);
  ClewNode node = self->node = clew_node_next(self->node, direction);
  clew_lattice_tick(carver, node);
  clew_lattice_face(carver, direction);
  if (clew_lattice_is_carved(carver, node))
    return FALSE;
  clew_lattice_draw_link(carver, node, clew_direction_opposite(direction), CLEW_MAZE_FLOOR);
  self->has_solution |= clew_node_equal(node, clew_lattice_goal(carver));
  return --self->fresh == 0;
}

static const ClewStage stage = {N_("Walking at random"), sizeof(Walk), begin, step};

const ClewCarving clew_aldous_broder = {.stages = {&stage}};
