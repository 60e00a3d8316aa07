/* Begins with one empty chamber, and splits each chamber with a wall that has one gap. */

#include "maze/generators/lattice.h"

#include <glib/gi18n.h>

typedef struct {
  ClewNode first, last; /* Its north-west and south-east corners. */
} Chamber;

typedef struct {
  Chamber *stack;
  guint32 depth;
} Division;

static void push(Division *self, Chamber chamber) {
  if (chamber.first.x < chamber.last.x && chamber.first.y < chamber.last.y)
    self->stack[self->depth++] = chamber;
}

static void begin(ClewCarver *carver) {
  Division *self = carver->state;
  /* Each chamber on the stack stands for a split that took a row or a column off the rest. */
  self->stack = clew_carver_alloc(carver, carver->columns + carver->rows, sizeof(Chamber));
  push(self, (Chamber){{0, 0}, clew_lattice_node(carver, clew_lattice_size(carver) - 1)});

  int right = carver->width - 1;
  int bottom = carver->height - 1;
  ClewPoint corners[] = {{0, 0}, {right, 0}, {right, bottom}, {0, bottom}};
  for (guint i = 0; i < 4; i++)
    clew_carver_fill(carver, corners[i], corners[(i + 1) % 4], CLEW_WALL);
}

/* The longer side is split, so that chambers stay roughly square. A bias stretches them. */
static gboolean wants_east_west_wall(ClewCarver *carver, Chamber chamber) {
  double width = chamber.last.x - chamber.first.x + 1;
  double height = (chamber.last.y - chamber.first.y + 1) * (1 + 2 * carver->bias);
  return width == height ? clew_carver_chance(carver, 0.5) : height > width;
}

static gboolean step(ClewCarver *carver) {
  Division *self = carver->state;
  Chamber near = self->stack[--self->depth];
  Chamber far = near;
  gboolean east_west = wants_east_west_wall(carver, near);
  ClewDirection across = east_west ? CLEW_SOUTH : CLEW_EAST;
  ClewNode gap;
  gap.x = (gint16)clew_carver_between(carver, near.first.x, near.last.x - !east_west);
  gap.y = (gint16)clew_carver_between(carver, near.first.y, near.last.y - east_west);

  ClewPoint from = clew_lattice_point(carver, near.first);
  ClewPoint to = clew_lattice_point(carver, near.last);
  if (east_west) {
    near.last.y = gap.y;
    far.first.y = (gint16)(gap.y + 1);
    from.y = clew_lattice_point(carver, near.last).y + 1;
    to.y = clew_lattice_point(carver, far.first).y - 1;
  } else {
    near.last.x = gap.x;
    far.first.x = (gint16)(gap.x + 1);
    from.x = clew_lattice_point(carver, near.last).x + 1;
    to.x = clew_lattice_point(carver, far.first).x - 1;
  }
  clew_carver_tick(carver, clew_lattice_cell(carver, gap) + carver->offsets[across]);
  clew_carver_fill(carver, from, to, CLEW_WALL);
  clew_lattice_draw_link(carver, gap, across, CLEW_MAZE_FLOOR);
  push(self, far);
  push(self, near);
  return self->depth == 0;
}

static const ClewStage stage = {N_("Dividing"), sizeof(Division), begin, step};

const ClewCarving clew_division = {.ground = CLEW_FLOOR, .stages = {&stage}};
