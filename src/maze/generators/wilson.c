/* Walks at random from a fresh node until it meets the maze, erasing each loop that it makes, and
 * carves what is left. With a bias the maze begins as the goal, so that the first walk is the
 * solution, and only that one drifts. Without, it begins in the middle, which is found sooner. */

#include "maze/generators/lattice.h"

#include <glib/gi18n.h>

typedef struct {
  ClewNode first, node; /* Where the walk began, and where it is. */
  guint8 *exits;        /* By node on the walk: the ClewDirection in which it was left + 1. */
  gboolean carving, has_solution;
  guint32 next_first; /* No node before this one is fresh. */
  guint32 fresh;
} Wilson;

static void begin(ClewCarver *carver) {
  Wilson *self = carver->state;
  self->first = self->node = clew_lattice_start(carver);
  self->exits = clew_carver_alloc(carver, clew_lattice_size(carver), 1);
  self->fresh = clew_lattice_size(carver) - 1;
  ClewNode middle = {(gint16)(carver->columns / 2), (gint16)(carver->rows / 2)};
  clew_lattice_draw_node(carver, carver->bias > 0 ? clew_lattice_goal(carver) : middle,
                         CLEW_MAZE_FLOOR);
}

static void erase_loop(ClewCarver *carver, ClewNode node) {
  Wilson *self = carver->state;
  guint8 *exit;
  while (*(exit = &self->exits[clew_lattice_index(carver, node)]) != 0) {
    ClewDirection direction = *exit - 1;
    *exit = 0;
    /* The walk is only drawn on the rock, so a silent run can leave it out. */
    if (carver->journal != NULL)
      clew_lattice_draw_link(carver, node, direction, CLEW_MAZE_WALL);
    node = clew_node_next(node, direction);
  }
}

static void walk(ClewCarver *carver) {
  Wilson *self = carver->state;
  ClewNode from = self->node;
  ClewWays ways = clew_lattice_ways(carver, from);
  ClewDirection direction = self->has_solution ? clew_lattice_pick(carver, ways)
                                               : clew_lattice_pick_biased(carver, ways, CLEW_EAST);
  self->exits[clew_lattice_index(carver, from)] = direction + 1;
  self->node = clew_node_next(from, direction);
  clew_lattice_tick(carver, self->node);
  if (carver->journal != NULL) {
    clew_lattice_face(carver, direction);
    clew_lattice_draw_link(carver, from, direction, CLEW_MAZE_TRAIL);
  }

  if (clew_lattice_is_carved(carver, self->node)) {
    self->carving = self->has_solution = TRUE;
    self->node = self->first;
  } else {
    erase_loop(carver, self->node);
  }
}

static void carve(ClewCarver *carver) {
  Wilson *self = carver->state;
  ClewDirection direction = self->exits[clew_lattice_index(carver, self->node)] - 1;
  clew_lattice_tick(carver, self->node);
  clew_lattice_face(carver, direction);
  clew_lattice_draw_link(carver, self->node, direction, CLEW_MAZE_FLOOR);
  self->node = clew_node_next(self->node, direction);
  if (--self->fresh == 0 || !clew_lattice_is_carved(carver, self->node))
    return;

  while (clew_lattice_is_carved(carver, clew_lattice_node(carver, self->next_first)))
    self->next_first++;
  self->first = self->node = clew_lattice_node(carver, self->next_first);
  self->carving = FALSE;
  carver->milestone = TRUE;
}

static gboolean step(ClewCarver *carver) {
  Wilson *self = carver->state;
  if (self->carving)
    carve(carver);
  else
    walk(carver);
  return self->fresh == 0;
}

static const ClewStage stage = {N_("Walking at random"), sizeof(Wilson), begin, step};

const ClewCarving clew_wilson = {
    .stages = {&stage},
    .milestone = N_("Walk"),
    .legend = {{CLEW_MAZE_TRAIL, N_("The walk, without its loops")}},
};
