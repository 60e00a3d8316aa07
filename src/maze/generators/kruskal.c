/* Tries the walls in random order, and opens each one that parts two pieces of the maze. */

#include "maze/generators/lattice.h"

#include <glib/gi18n.h>

/* The numbers below `left`, dealt in random order. Each place holds its number XOR its index, so
 * zeroed memory is a full deck. */
typedef struct {
  guint32 *places;
  guint32 left;
} Deck;

typedef struct {
  ClewNode node;
  ClewDirection direction; /* East or south. */
} Wall;

/* Walls are dealt a hand at a time, so that their scattered memory is fetched side by side. */
#define HAND 32

typedef struct {
  Deck east_walls, south_walls;
  Wall hand[HAND];
  guint held, played;
  gint32 *sets; /* By node: its parent's index + 1, or at a root minus the tree's rank. */
  guint32 pieces;
} Kruskal;

static Deck deck_new(ClewCarver *carver, guint32 cards) {
  return (Deck){clew_carver_alloc(carver, cards, sizeof(guint32)), cards};
}

static guint32 deal(Deck *deck, ClewRandom *random) {
  guint32 place = clew_random_below(random, deck->left--);
  guint32 card = deck->places[place] ^ place;
  deck->places[place] = deck->places[deck->left] ^ deck->left ^ place;
  return card;
}

static guint32 find_root(gint32 *sets, guint32 node) {
  guint32 root = node;
  while (sets[root] > 0)
    root = sets[root] - 1;
  if (root != node)
    sets[node] = (gint32)root + 1;
  return root;
}

/* Returns FALSE if they were in one set already. */
static gboolean unite(gint32 *sets, guint32 a, guint32 b) {
  a = find_root(sets, a);
  b = find_root(sets, b);
  if (a == b)
    return FALSE;
  if (sets[a] == sets[b])
    sets[a]--;
  if (sets[a] < sets[b])
    sets[b] = (gint32)a + 1;
  else
    sets[a] = (gint32)b + 1;
  return TRUE;
}

static void begin(ClewCarver *carver) {
  Kruskal *self = carver->state;
  self->pieces = clew_lattice_size(carver);
  self->sets = clew_carver_alloc(carver, self->pieces, sizeof *self->sets);
  self->east_walls = deck_new(carver, self->pieces - carver->rows);
  self->south_walls = deck_new(carver, self->pieces - carver->columns);
}

static void deal_hand(ClewCarver *carver) {
  Kruskal *self = carver->state;
  self->held = MIN(HAND, self->east_walls.left + self->south_walls.left);
  self->played = 0;
  guint32 cards[HAND];
  double odds = clew_lattice_odds(carver);
  for (guint i = 0; i < self->held; i++) {
    double east = self->east_walls.left * odds;
    gboolean is_east = clew_carver_chance(carver, east / (east + self->south_walls.left));
    self->hand[i].direction = is_east ? CLEW_EAST : CLEW_SOUTH;
    cards[i] = deal(is_east ? &self->east_walls : &self->south_walls, &carver->random);
  }
  for (guint i = 0; i < self->held; i++) {
    Wall *wall = &self->hand[i];
    guint32 columns = carver->columns - (wall->direction == CLEW_EAST);
    wall->node = (ClewNode){(gint16)(cards[i] % columns), (gint16)(cards[i] / columns)};
    ClewNode ends[] = {wall->node, clew_node_next(wall->node, wall->direction)};
    for (guint end = 0; end < 2; end++) {
      __builtin_prefetch(&self->sets[clew_lattice_index(carver, ends[end])]);
      __builtin_prefetch(&carver->grid->costs[clew_lattice_cell(carver, ends[end])]);
    }
  }
}

static gboolean step(ClewCarver *carver) {
  Kruskal *self = carver->state;
  if (self->played == self->held)
    deal_hand(carver);
  ClewNode node = self->hand[self->played].node;
  ClewDirection direction = self->hand[self->played++].direction;
  clew_carver_tick(carver, clew_lattice_cell(carver, node) + carver->offsets[direction]);
  if (unite(self->sets, clew_lattice_index(carver, node),
            clew_lattice_index(carver, clew_node_next(node, direction)))) {
    clew_lattice_join(carver, node, direction);
    self->pieces--;
  }
  return self->pieces == 1;
}

static const ClewStage stage = {N_("Joining the pieces"), sizeof(Kruskal), begin, step};

const ClewCarving clew_kruskal = {.stages = {&stage}};
