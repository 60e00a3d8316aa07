/* Cuts each column into runs, and gives every run one passage to the column before it. The first
 * column is one run. The solution never goes west, and a bias shortens the runs. */

#include "maze/generators/lattice.h"

#include <glib/gi18n.h>

typedef struct {
  ClewNode node;
  gint16 run_top;
} Sidewinder;

static void close_run(ClewCarver *carver, ClewNode top, ClewNode bottom) {
  for (ClewNode node = top; node.y < bottom.y; node.y++)
    clew_lattice_draw_link(carver, node, CLEW_SOUTH, CLEW_MAZE_FLOOR);
  clew_lattice_draw_node(carver, bottom, CLEW_MAZE_FLOOR);
  if (top.x > 0) {
    ClewNode door = {top.x, (gint16)clew_carver_between(carver, top.y, bottom.y)};
    clew_lattice_draw_link(carver, door, CLEW_WEST, CLEW_MAZE_FLOOR);
  }
}

static gboolean step(ClewCarver *carver) {
  Sidewinder *self = carver->state;
  ClewNode node = self->node;
  gboolean last_row = node.y == carver->rows - 1;
  clew_lattice_tick(carver, node);
  self->node = last_row ? (ClewNode){(gint16)(node.x + 1), 0} : clew_node_next(node, CLEW_SOUTH);
  if (!last_row &&
      (node.x == 0 || clew_carver_chance(carver, 1 / (1 + clew_lattice_odds(carver))))) {
    clew_lattice_draw_link(carver, node, CLEW_SOUTH, CLEW_MAZE_CARVING);
  } else {
    close_run(carver, (ClewNode){node.x, self->run_top}, node);
    self->run_top = self->node.y;
  }
  carver->milestone = last_row;
  return self->node.x == carver->columns;
}

static const ClewStage stage = {N_("Carving"), sizeof(Sidewinder), .step = step};

const ClewCarving clew_sidewinder = {
    .stages = {&stage},
    .milestone = N_("Strip"),
    .legend = {{CLEW_MAZE_CARVING, N_("The run in hand")}},
};
