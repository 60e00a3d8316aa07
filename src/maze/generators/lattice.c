#include "maze/generators/lattice.h"

/* At full bias. Much higher, and the solution is a straight line that nobody needs to look for. */
#define GREATEST_ODDS 6

ClewNode clew_lattice_start(const ClewCarver *carver) {
  int middle = (carver->rows - 1) / 2;
  return (ClewNode){0, (gint16)(carver->bias * middle)};
}

ClewNode clew_lattice_goal(const ClewCarver *carver) {
  return (ClewNode){(gint16)(carver->columns - 1),
                    (gint16)(carver->rows - 1 - clew_lattice_start(carver).y)};
}

ClewWays clew_lattice_carved_ways(const ClewCarver *carver, ClewNode node) {
  ClewWays ways = clew_lattice_ways(carver, node);
  ClewWays carved = 0;
  for (ClewDirection direction = CLEW_NORTH; direction <= CLEW_WEST; direction++)
    if (ways >> direction & 1)
      carved |= clew_lattice_is_carved(carver, clew_node_next(node, direction)) << direction;
  return carved;
}

ClewWays clew_lattice_fresh_ways(const ClewCarver *carver, ClewNode node) {
  return clew_lattice_ways(carver, node) & ~clew_lattice_carved_ways(carver, node);
}

static guint count_ways(ClewWays ways) {
  return (ways & 1) + (ways >> 1 & 1) + (ways >> 2 & 1) + (ways >> 3);
}

ClewDirection clew_lattice_pick(ClewCarver *carver, ClewWays ways) {
  ClewDirection direction;
  do
    direction = clew_random_below(&carver->random, 4);
  while (!(ways >> direction & 1));
  return direction;
}

double clew_lattice_odds(const ClewCarver *carver) {
  return 1 + (GREATEST_ODDS - 1) * carver->bias;
}

ClewDirection clew_lattice_pick_biased(ClewCarver *carver, ClewWays ways, ClewDirection favourite) {
  double extra = clew_lattice_odds(carver) - 1;
  if (extra > 0 && ways >> favourite & 1 &&
      clew_carver_chance(carver, extra / (extra + count_ways(ways))))
    return favourite;
  return clew_lattice_pick(carver, ways);
}

static void draw(ClewCarver *carver, ClewCell cell, guint kind) {
  gboolean carves = kind == CLEW_MAZE_FLOOR || kind == CLEW_MAZE_CARVING;
  clew_carver_put(carver, cell, carves ? CLEW_FLOOR : CLEW_WALL, kind);
}

void clew_lattice_draw_node(ClewCarver *carver, ClewNode node, guint kind) {
  draw(carver, clew_lattice_cell(carver, node), kind);
}

void clew_lattice_draw_link(ClewCarver *carver, ClewNode node, ClewDirection direction,
                            guint kind) {
  ClewCell end = clew_lattice_cell(carver, clew_node_next(node, direction));
  for (ClewCell cell = clew_lattice_cell(carver, node); cell != end;
       cell += carver->offsets[direction])
    draw(carver, cell, kind);
}

void clew_lattice_join(ClewCarver *carver, ClewNode node, ClewDirection direction) {
  clew_lattice_draw_link(carver, node, direction, CLEW_MAZE_FLOOR);
  clew_lattice_draw_node(carver, clew_node_next(node, direction), CLEW_MAZE_FLOOR);
}

void clew_lattice_face(ClewCarver *carver, ClewDirection direction) {
  if (carver->journal == NULL)
    return;
  ClewDirection on_grid = CLEW_NORTH;
  while (clew_grid_offset(carver->grid, on_grid) != carver->offsets[direction])
    on_grid++;
  clew_journal_count(carver->journal, CLEW_MAZE_COUNTER_HEADING, on_grid + 1);
}
