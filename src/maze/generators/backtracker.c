/* A depth-first walk that carves into fresh nodes, and steps back where there are none. */

#include "maze/generators/lattice.h"

#include <glib/gi18n.h>

typedef struct {
  ClewNode node;
  guint8 *ways_back; /* A stack of ClewDirection. */
  guint32 depth;
} Backtracker;

static void begin(ClewCarver *carver) {
  Backtracker *self = carver->state;
  self->node = clew_lattice_start(carver);
  self->ways_back = clew_carver_alloc(carver, clew_lattice_size(carver), 1);
  clew_lattice_draw_node(carver, self->node, CLEW_MAZE_CARVING);
}

static gboolean step(ClewCarver *carver) {
  Backtracker *self = carver->state;
  ClewNode from = self->node;
  ClewWays fresh = clew_lattice_fresh_ways(carver, from);
  if (fresh == 0 && self->depth == 0) {
    clew_lattice_tick(carver, from);
    clew_lattice_draw_node(carver, from, CLEW_MAZE_FLOOR);
    return TRUE;
  }

  ClewDirection direction = fresh != 0 ? clew_lattice_pick_biased(carver, fresh, CLEW_EAST)
                                       : self->ways_back[--self->depth];
  self->node = clew_node_next(from, direction);
  clew_lattice_tick(carver, self->node);
  clew_lattice_face(carver, direction);
  if (fresh != 0) {
    ClewDirection back = clew_direction_opposite(direction);
    self->ways_back[self->depth++] = back;
    clew_lattice_draw_link(carver, self->node, back, CLEW_MAZE_CARVING);
  } else {
    clew_lattice_draw_link(carver, from, direction, CLEW_MAZE_FLOOR);
  }
  return FALSE;
}

static const ClewStage stage = {N_("Carving"), sizeof(Backtracker), begin, step};

const ClewCarving clew_backtracker = {
    .stages = {&stage},
    .legend = {{CLEW_MAZE_CARVING, N_("The way back")}},
};
