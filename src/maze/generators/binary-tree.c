/* Joins each node to its northern or its western neighbour. */

#include "maze/generators/lattice.h"

#include <glib/gi18n.h>

static gboolean step(ClewCarver *carver) {
  guint32 *done = carver->state;
  ClewNode node = clew_lattice_node(carver, (*done)++);
  ClewWays ways = clew_lattice_ways(carver, node) & (1 << CLEW_NORTH | 1 << CLEW_WEST);
  clew_lattice_tick(carver, node);
  if (ways == 0)
    clew_lattice_draw_node(carver, node, CLEW_MAZE_FLOOR);
  else
    clew_lattice_draw_link(carver, node, clew_lattice_pick_biased(carver, ways, CLEW_WEST),
                           CLEW_MAZE_FLOOR);
  carver->milestone = node.x == carver->columns - 1;
  return *done == clew_lattice_size(carver);
}

static const ClewStage stage = {N_("Carving row by row"), sizeof(guint32), .step = step};

const ClewCarving clew_binary_tree = {.stages = {&stage}, .milestone = N_("Row")};
