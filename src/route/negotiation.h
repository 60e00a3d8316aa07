#pragma once

#include "core/random.h"
#include "route/bidder.h"

/* A track that a trial took off the board. */
typedef struct {
  guint join;
  GArray *track;    /* NULL if the join had none. */
  guint64 estimate; /* Of the least that its new track will cost. */
} ClewRipped;

/* The state of the negotiated router, which negotiate.c and improve.c share. */
typedef struct {
  ClewCopper *copper;
  ClewBidder *bidder;
  ClewRandom random;
  /* The joins by net, each net's from the shortest. It does not depend on the file's order. */
  guint *order;
  guint *net_starts; /* By net, and one more: where its joins begin in `order`. */
  guint *nets;       /* In the order in which they take turns. */
  guint n_nets;
  gboolean *hopeless; /* By join: chips and pins alone keep its ends apart. */
  guint n_hopeless;

  ClewStage stage;
  guint round;
  guint turn, member; /* The place in `nets`, and among that net's joins. */
  guint64 chores;     /* Work other than expanding cells, in units that take as long. */
  guint64 budget;

  GArray *queue; /* ClewRipped: the joins to route now, */
  guint next;    /* and the one in hand. */
  ClewTariff tariff;

  /* Negotiating. */
  guint64 least_contested;
  guint best_round;
  /* Improving. */
  guint own; /* How many of the queue belong to the net whose turn it is. */
  guint64 price_before, routed_before;
  guint64 best_price, best_routed;
} ClewNegotiation;

static inline guint64 clew_negotiation_work(const ClewRouting *routing) {
  return routing->expanded + ((const ClewNegotiation *)routing->state)->chores;
}

/* The distance between a join's pins. */
guint clew_negotiation_span(const ClewNegotiation *self, guint join);
/* How many cells of a join's track other nets are on. */
guint clew_negotiation_count_clashes(ClewNegotiation *self, guint join);
/* Starts the wave of the join in hand, under self->tariff. */
void clew_negotiation_bid(ClewRouting *routing, ClewJournal *journal);
void clew_negotiation_begin_round(ClewNegotiation *self, ClewJournal *journal);

/* The last stage, as ClewStrategy's plan and settle. */
void clew_improve_plan(ClewRouting *routing, ClewJournal *journal);
void clew_improve_settle(ClewRouting *routing, GArray *track, ClewJournal *journal);
