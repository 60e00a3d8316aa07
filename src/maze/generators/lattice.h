#pragma once

#include "maze/generators/carver.h"

/* A perfect maze is a tree over nodes: every second cell of every second row, with walls between
 * them that open into passages. A side of even length has a cell to spare, so the wall across its
 * middle is two cells thick, and the outer wall is the same all round. */
typedef struct {
  gint16 x, y;
} ClewNode;

/* A set of ClewDirection, a bit for each. */
typedef guint ClewWays;

static inline ClewNode clew_node_next(ClewNode node, ClewDirection direction) {
  ClewPoint delta = clew_direction_delta(direction);
  return (ClewNode){(gint16)(node.x + delta.x), (gint16)(node.y + delta.y)};
}

static inline gboolean clew_node_equal(ClewNode a, ClewNode b) {
  return a.x == b.x && a.y == b.y;
}

static inline guint32 clew_lattice_size(const ClewCarver *carver) {
  return (guint32)(carver->columns * carver->rows);
}

static inline guint32 clew_lattice_index(const ClewCarver *carver, ClewNode node) {
  return (guint32)(node.y * carver->columns + node.x);
}

/* The inverse of clew_lattice_index. */
static inline ClewNode clew_lattice_node(const ClewCarver *carver, guint32 index) {
  return (ClewNode){(gint16)(index % carver->columns), (gint16)(index / carver->columns)};
}

static inline ClewPoint clew_lattice_point(const ClewCarver *carver, ClewNode node) {
  return (ClewPoint){2 * node.x + 1 + (node.x >= carver->seam.x),
                     2 * node.y + 1 + (node.y >= carver->seam.y)};
}

static inline ClewCell clew_lattice_cell(const ClewCarver *carver, ClewNode node) {
  return clew_carver_cell(carver, clew_lattice_point(carver, node));
}

static inline gboolean clew_lattice_is_carved(const ClewCarver *carver, ClewNode node) {
  return clew_carver_is_floor(carver, clew_lattice_cell(carver, node));
}

/* The directions in which a node has a neighbour. */
static inline ClewWays clew_lattice_ways(const ClewCarver *carver, ClewNode node) {
  return (node.y > 0) << CLEW_NORTH | (node.x < carver->columns - 1) << CLEW_EAST |
         (node.y < carver->rows - 1) << CLEW_SOUTH | (node.x > 0) << CLEW_WEST;
}

static inline void clew_lattice_tick(ClewCarver *carver, ClewNode focus) {
  clew_carver_tick(carver, clew_lattice_cell(carver, focus));
}

/* The start is in the first column and the goal in the last. They lie in opposite corners, and
 * move towards the middle row as the bias grows. */
ClewNode clew_lattice_start(const ClewCarver *carver);
ClewNode clew_lattice_goal(const ClewCarver *carver);

/* The directions of the neighbours that are carved already, and of those that are not. */
ClewWays clew_lattice_carved_ways(const ClewCarver *carver, ClewNode node);
ClewWays clew_lattice_fresh_ways(const ClewCarver *carver, ClewNode node);

/* One of `ways`, which must not be empty, each as likely as the others. */
ClewDirection clew_lattice_pick(ClewCarver *carver, ClewWays ways);
/* The same, but `favourite` grows likelier with the bias. */
ClewDirection clew_lattice_pick_biased(ClewCarver *carver, ClewWays ways, ClewDirection favourite);
/* How many times likelier the bias makes a choice that serves it. */
double clew_lattice_odds(const ClewCarver *carver);

/* Each shows its cells as `kind`. FLOOR and CARVING carve them, and other kinds leave them wall. */
void clew_lattice_draw_node(ClewCarver *carver, ClewNode node, guint kind);
/* The node, and the passage that leaves it in `direction`. */
void clew_lattice_draw_link(ClewCarver *carver, ClewNode node, ClewDirection direction, guint kind);

/* Carves two neighbours and the passage between them. */
void clew_lattice_join(ClewCarver *carver, ClewNode node, ClewDirection direction);

/* Shows a walker on the tick's focus, until the stage ends. */
void clew_lattice_face(ClewCarver *carver, ClewDirection direction);
