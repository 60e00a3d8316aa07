/* Takes a random node from the edge of the maze so far, and joins it to a carved neighbour. */

#include "maze/generators/lattice.h"

#include <glib/gi18n.h>

typedef struct {
  ClewNode *frontier;
  guint32 length;
  guint8 *listed; /* By node: whether it ever entered the frontier. */
} Prim;

static void list_neighbours(ClewCarver *carver, ClewNode node, ClewWays ways) {
  Prim *self = carver->state;
  for (ClewDirection direction = CLEW_NORTH; direction <= CLEW_WEST; direction++) {
    ClewNode next = clew_node_next(node, direction);
    if (!(ways >> direction & 1) || self->listed[clew_lattice_index(carver, next)])
      continue;
    self->listed[clew_lattice_index(carver, next)] = TRUE;
    self->frontier[self->length++] = next;
    /* It has no distance to show, and the greatest value is never printed. */
    clew_journal_mark(carver->journal, clew_lattice_cell(carver, next),
                      clew_mark(CLEW_MAZE_OPEN, CLEW_MAZE_NO_PARENT, CLEW_MARK_MAX_VALUE));
  }
}

static void begin(ClewCarver *carver) {
  Prim *self = carver->state;
  self->frontier = clew_carver_alloc(carver, clew_lattice_size(carver), sizeof(ClewNode));
  self->listed = clew_carver_alloc(carver, clew_lattice_size(carver), 1);
  ClewNode start = clew_lattice_start(carver);
  clew_lattice_draw_node(carver, start, CLEW_MAZE_FLOOR);
  list_neighbours(carver, start, clew_lattice_ways(carver, start));
}

static gboolean step(ClewCarver *carver) {
  Prim *self = carver->state;
  guint32 place = clew_random_below(&carver->random, self->length);
  ClewNode node = self->frontier[place];
  self->frontier[place] = self->frontier[--self->length];

  clew_lattice_tick(carver, node);
  ClewWays carved = clew_lattice_carved_ways(carver, node);
  /* A node that hangs on its western neighbour is entered eastwards. */
  clew_lattice_draw_link(carver, node, clew_lattice_pick_biased(carver, carved, CLEW_WEST),
                         CLEW_MAZE_FLOOR);
  list_neighbours(carver, node, clew_lattice_ways(carver, node) & ~carved);
  return self->length == 0;
}

static const ClewStage stage = {N_("Growing"), sizeof(Prim), begin, step};

const ClewCarving clew_prim = {
    .stages = {&stage},
    .legend = {{CLEW_MAZE_OPEN, N_("Frontier")}},
};
