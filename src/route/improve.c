/* The negotiated router's last stage. It first rips up whatever is still contested. From then on
 * the board is legal between trials. A trial routes a join again, perhaps across other tracks,
 * finds those new ways, and is taken back unless the board is at least as good for it. */
#include "route/negotiation.h"

#define CHORES_A_TICK 20000
#define VIA_PRICE ((guint64)150)
#define BEND_PRICE ((guint64)5)

static guint64 board_price(const ClewCopper *copper) {
  return copper->length * CLEW_STEP_PRICE + copper->vias * VIA_PRICE + copper->bends * BEND_PRICE;
}

static ClewRipped *queued(const ClewNegotiation *self, guint index) {
  return &g_array_index(self->queue, ClewRipped, index);
}

static void enqueue(ClewRouting *routing, guint join, ClewJournal *journal) {
  ClewNegotiation *self = routing->state;
  guint64 length = self->copper->length;
  ClewRipped entry = {join};
  if (self->copper->joins[join].track != NULL)
    entry.track = clew_routing_rip(routing, join, journal);
  entry.estimate =
      MIN(length - self->copper->length, clew_negotiation_span(self, join)) * CLEW_STEP_PRICE;
  g_array_append_val(self->queue, entry);
}

static gboolean passes(const GArray *track, ClewNode node) {
  for (guint i = 0; track != NULL && i < track->len; i++)
    if (g_array_index(track, ClewNode, i) == node)
      return TRUE;
  return FALSE;
}

/* Queues every join of another net that is in the way of `join`. */
static void make_way(ClewRouting *routing, guint join, ClewJournal *journal) {
  ClewNegotiation *self = routing->state;
  const ClewCopper *copper = self->copper;
  const ClewJoin *ends = &copper->joins[join];
  for (guint i = 0; copper->contested > 0 && i < ends->track->len; i++) {
    ClewNode node = g_array_index(ends->track, ClewNode, i);
    if (clew_copper_rivals(copper, node, ends->net) == 0)
      continue;
    /* The newest claim comes first, and that is this join's. */
    guint net =
        clew_copper_claim(copper, clew_copper_claim(copper, copper->first_claims[node])->next)->net;
    clew_bidder_remember(self->bidder, node);
    for (guint k = self->net_starts[net]; k < self->net_starts[net + 1]; k++)
      if (passes(copper->joins[self->order[k]].track, node))
        enqueue(routing, self->order[k], journal);
    self->chores += 8 * (self->net_starts[net + 1] - self->net_starts[net]);
  }
}

static void take_back(ClewNegotiation *self, ClewJournal *journal) {
  for (guint i = 0; i < self->next; i++)
    if (self->copper->joins[queued(self, i)->join].track != NULL)
      g_array_unref(clew_copper_rip(self->copper, queued(self, i)->join, journal));
  for (guint i = 0; i < self->queue->len; i++) {
    ClewRipped *entry = queued(self, i);
    if (entry->track != NULL) {
      self->chores += entry->track->len;
      clew_copper_lay(self->copper, entry->join, g_steal_pointer(&entry->track), journal);
    }
  }
}

static gboolean adds_a_join(const ClewNegotiation *self) {
  return queued(self, 0)->track == NULL;
}

/* What the join in hand may cost if the trial is to pay. */
static gint64 allowance(const ClewNegotiation *self) {
  gint64 left = (gint64)self->price_before - (gint64)board_price(self->copper) + (gint64)0;
  for (guint i = self->next + 1; i < self->queue->len; i++)
    left -= (gint64)queued(self, i)->estimate;
  return left;
}

void clew_improve_settle(ClewRouting *routing, GArray *track, ClewJournal *journal) {
  ClewNegotiation *self = routing->state;
  ClewCopper *copper = self->copper;
  guint join = queued(self, self->next++)->join;
  if (track != NULL) {
    clew_copper_lay(copper, join, track, journal);
    make_way(routing, join, journal);
  }
  guint left = self->queue->len - self->next;
  gboolean lost = copper->routed + left < self->routed_before || left > 12 + self->own;
  if (!adds_a_join(self))
    lost |= left > 0 ? allowance(self) <= (gint64)queued(self, self->next)->estimate
                     : allowance(self) < 0;
  if (lost)
    take_back(self, journal);
  if (lost || left == 0)
    g_array_set_size(self->queue, self->next = 0);
}

static void bid(ClewRouting *routing, ClewJournal *journal) {
  ClewNegotiation *self = routing->state;
  gboolean own = self->next < self->own;
  self->tariff =
      (ClewTariff){.via = VIA_PRICE, .bend = BEND_PRICE, .haste = 0, .limit = G_MAXINT32};
  if (adds_a_join(self)) {
    self->tariff.rival = own ? 300 : 0;
    self->tariff.history = own ? clew_random_below(&self->random, 20) : 0;
  } else {
    self->tariff.limit = CLAMP(allowance(self), 1, G_MAXINT32);
    if (own && self->round > 3)
      self->tariff.rival = 1 + clew_random_below(&self->random, 100);
  }
  clew_negotiation_bid(routing, journal);
}

/* Whether a track has a via, a detour or a bend that its pins do not call for. */
static gboolean is_wasteful(const ClewNegotiation *self, guint join) {
  const GArray *track = self->copper->joins[join].track;
  if (track->len != clew_negotiation_span(self, join) + 1)
    return TRUE;
  const ClewNode *nodes = (const ClewNode *)track->data;
  guint bends = 0;
  for (guint i = 2; i < track->len; i++)
    bends += nodes[i] - nodes[i - 1] != nodes[i - 1] - nodes[i - 2];
  return bends > 1;
}

static void begin_trial(ClewRouting *routing, guint net, guint join, ClewJournal *journal) {
  ClewNegotiation *self = routing->state;
  const ClewCopper *copper = self->copper;
  const GArray *track = copper->joins[join].track;
  guint first = self->net_starts[net];
  guint count = self->net_starts[net + 1] - first;
  self->chores += 1 + (track == NULL ? 0 : track->len / 8);
  if (self->hopeless[join] || (track != NULL && count == 1 && !is_wasteful(self, join)))
    return;
  self->price_before = board_price(copper);
  self->routed_before = copper->routed;
  enqueue(routing, join, journal);
  if (track != NULL && count > 1 && count < 100 && clew_random_unit(&self->random) < 0.5) {
    ClewNode node = g_array_index(track, ClewNode, clew_random_below(&self->random, track->len));
    if (clew_random_unit(&self->random) < 0.5)
      node = g_array_index(track, ClewNode, clew_random_below(&self->random, 2) * (track->len - 1));
    ClewCell cell = node % copper->grid->size;
    for (guint i = first; i < first + count; i++) {
      const ClewJoin *other = &copper->joins[self->order[i]];
      if (other->track != NULL &&
          (other->pins[0] == cell || other->pins[1] == cell || passes(other->track, node)))
        enqueue(routing, self->order[i], journal);
    }
  }
  self->own = self->queue->len;
}

static void end_round(ClewRouting *routing, ClewJournal *journal) {
  ClewNegotiation *self = routing->state;
  const ClewCopper *copper = self->copper;
  if (self->round == 1 || copper->routed > self->best_routed ||
      board_price(copper) < self->best_price) {
    self->best_routed = copper->routed;
    self->best_price = board_price(copper);
    self->best_round = self->round;
  }
  gboolean complete = copper->routed + self->n_hopeless == copper->n_joins;
  clew_negotiation_begin_round(self, journal);
  if (self->round - self->best_round > (complete ? 3 : 30))
    clew_routing_finish(routing);
}

void clew_improve_plan(ClewRouting *routing, ClewJournal *journal) {
  ClewNegotiation *self = routing->state;
  for (guint64 stop = self->chores + CHORES_A_TICK; self->queue->len == 0;) {
    if (self->turn == self->n_nets) {
      end_round(routing, journal);
      return;
    }
    if (self->round > 2 && clew_negotiation_work(routing) > self->budget) {
      clew_routing_finish(routing);
      return;
    }
    if (self->chores > stop)
      return;
    guint net = self->nets[self->round == 1 ? self->n_nets - 1 - self->turn : self->turn];
    guint join = self->order[self->net_starts[net] + self->member++];
    if (self->net_starts[net] + self->member == self->net_starts[net + 1]) {
      self->member = 0;
      self->turn++;
    }
    if (self->round > 1)
      begin_trial(routing, net, join, journal);
    else if (self->copper->contested > 0 && clew_negotiation_count_clashes(self, join) > 0)
      g_array_unref(clew_routing_rip(routing, join, journal));
  }
  bid(routing, journal);
}
