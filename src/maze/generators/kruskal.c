/* Tries the walls in random order, and opens each one that parts two pieces of the maze. */

#include "maze/generators/lattice.h"

#include <glib/gi18n.h>

#define SHUFFLE_ROUNDS 4

/* The numbers below `size` in random order, without memory for them: a counter is scrambled one to
 * one, and numbers that come out too large are passed over. */
typedef struct {
  guint32 size, left, counter;
  guint bits;
  guint64 keys[SHUFFLE_ROUNDS];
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

static Deck deck_new(ClewRandom *random, guint32 size) {
  Deck deck = {.size = size, .left = size, .bits = g_bit_storage(size)};
  for (guint round = 0; round < SHUFFLE_ROUNDS; round++)
    deck.keys[round] = clew_random_next(random);
  return deck;
}

static guint32 deal(Deck *deck) {
  guint32 card;
  do {
    card = deck->counter++;
    for (guint round = 0; round < SHUFFLE_ROUNDS; round++) {
      guint64 key = deck->keys[round];
      card = (card * ((guint32)key | 1) + (guint32)(key >> 32)) & ((1U << deck->bits) - 1);
      card ^= card >> deck->bits / 2;
    }
  } while (card >= deck->size);
  deck->left--;
  return card;
}

static guint32 find_root(gint32 *sets, guint32 node) {
  guint32 root = node;
  while (sets[root] > 0)
    root = sets[root] - 1;
  while (node != root) {
    guint32 parent = sets[node] - 1;
    sets[node] = (gint32)root + 1;
    node = parent;
  }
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
  self->east_walls = deck_new(&carver->random, self->pieces - carver->rows);
  self->south_walls = deck_new(&carver->random, self->pieces - carver->columns);
}

static void deal_hand(ClewCarver *carver) {
  Kruskal *self = carver->state;
  self->held = MIN(HAND, self->east_walls.left + self->south_walls.left);
  self->played = 0;
  double odds = clew_lattice_odds(carver);
  guint32 ends[2 * HAND];
  guint n_ends = 0;
  for (Wall *wall = self->hand; wall < self->hand + self->held; wall++) {
    double east = self->east_walls.left * odds;
    gboolean is_east = clew_carver_chance(carver, east / (east + self->south_walls.left));
    guint32 card = deal(is_east ? &self->east_walls : &self->south_walls);
    guint32 columns = carver->columns - is_east;
    *wall = (Wall){{(gint16)(card % columns), (gint16)(card / columns)},
                   is_east ? CLEW_EAST : CLEW_SOUTH};
    ClewNode nodes[] = {wall->node, clew_node_next(wall->node, wall->direction)};
    for (guint i = 0; i < 2; i++) {
      ends[n_ends] = clew_lattice_index(carver, nodes[i]);
      __builtin_prefetch(&self->sets[ends[n_ends++]]);
      __builtin_prefetch(&carver->grid->costs[clew_lattice_cell(carver, nodes[i])]);
    }
    __builtin_prefetch(&carver->grid->costs[clew_lattice_cell(carver, wall->node) +
                                            carver->offsets[wall->direction]]);
  }
  /* Then their parents and grandparents. */
  for (guint level = 0; level < 2; level++) {
    for (guint i = 0; i < n_ends; i++) {
      gint32 parent = self->sets[ends[i]];
      ends[i] = parent > 0 ? (guint32)parent - 1 : ends[i];
      __builtin_prefetch(&self->sets[ends[i]]);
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
