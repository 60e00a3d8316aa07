/* Keeps a list of nodes that may still branch, and grows from the newest or from any one of them.
 * Always the newest would be the backtracker, and never would be much like Prim. */

#include "maze/generators/lattice.h"

#include <glib/gi18n.h>

#define NEWEST_SHARE 0.75
/* Random picks stay this near the end of the list, which keeps a huge maze within the cache. */
#define REACH 4096

typedef struct {
  ClewNode node;
  ClewDirection back; /* To the node that it grew from. */
} Shoot;

typedef struct {
  Shoot *shoots;
  guint32 length;
} Tree;

static void begin(ClewCarver *carver) {
  Tree *self = carver->state;
  self->shoots = clew_carver_alloc(carver, clew_lattice_size(carver), sizeof(Shoot));
  self->shoots[self->length++].node = clew_lattice_start(carver);
  clew_lattice_draw_node(carver, clew_lattice_start(carver), CLEW_MAZE_CARVING);
}

static gboolean step(ClewCarver *carver) {
  Tree *self = carver->state;
  guint32 place =
      clew_carver_chance(carver, NEWEST_SHARE)
          ? self->length - 1
          : self->length - 1 - clew_random_below(&carver->random, MIN(self->length, REACH));
  Shoot shoot = self->shoots[place];
  ClewWays fresh = clew_lattice_fresh_ways(carver, shoot.node);
  if (fresh != 0) {
    ClewDirection direction = clew_lattice_pick_biased(carver, fresh, CLEW_EAST);
    shoot = (Shoot){clew_node_next(shoot.node, direction), clew_direction_opposite(direction)};
    self->shoots[self->length++] = shoot;
    clew_lattice_tick(carver, shoot.node);
    clew_lattice_draw_link(carver, shoot.node, shoot.back, CLEW_MAZE_CARVING);
    return FALSE;
  }

  self->shoots[place] = self->shoots[--self->length];
  clew_lattice_tick(carver, shoot.node);
  if (clew_node_equal(shoot.node, clew_lattice_start(carver)))
    clew_lattice_draw_node(carver, shoot.node, CLEW_MAZE_FLOOR);
  else
    clew_lattice_draw_link(carver, shoot.node, shoot.back, CLEW_MAZE_FLOOR);
  return self->length == 0;
}

static const ClewStage stage = {N_("Growing"), sizeof(Tree), begin, step};

const ClewCarving clew_growing_tree = {
    .stages = {&stage},
    .legend = {{CLEW_MAZE_CARVING, N_("May still branch")}},
};
