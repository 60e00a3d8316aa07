#pragma once

#include "route/routing.h"

/* The price of one cell of track. */
#define CLEW_STEP_PRICE 10

/* What a track costs besides its length. */
typedef struct {
  guint via, bend;
  guint across;  /* More for a step against the layer's grain. Layer 0 runs east and west. */
  guint rival;   /* For each other net on a cell. 0 forbids such cells. */
  guint history; /* For each time that a cell has been fought over. */
  guint haste;   /* Added to the estimate for each cell still to go: faster, but less exact. */
  guint32 limit; /* It gives up on a track that costs this much. */
} ClewTariff;

/* The negotiated router's search: A* for the cheapest track under a tariff. What the net has on
 * the board already is free, so the tracks of a net grow into a tree. */
typedef struct ClewBidder ClewBidder;

ClewBidder *clew_bidder_new(const ClewCopper *copper);
void clew_bidder_free(ClewBidder *bidder);

/* Returns a measure of the work that it took, in cells. */
guint clew_bidder_begin(ClewBidder *bidder, guint join, const ClewTariff *tariff);
/* As ClewStrategy's spread. */
guint64 clew_bidder_spread(ClewBidder *bidder, ClewRouting *routing, guint64 ticks,
                           ClewJournal *journal);

/* Notes that nets have fought over the node. */
void clew_bidder_remember(ClewBidder *bidder, ClewNode node);
