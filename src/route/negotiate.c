/* Negotiated congestion, after McMurchie and Ebeling's PathFinder. Nets may overlap at first. Each
 * round, tracks that do are laid again, while sharing a cell gets dearer and the cells that were
 * fought over keep a surcharge. So the net with the cheapest way round gives way. */
#include "route/negotiation.h"

#include <glib/gi18n.h>

/* A tick that only looks for work to do ends after this much of it. */
#define CHORES_A_TICK 20000

guint clew_negotiation_span(const ClewNegotiation *self, guint join) {
  ClewPoint a = clew_grid_point(self->copper->grid, self->copper->joins[join].pins[0]);
  ClewPoint b = clew_grid_point(self->copper->grid, self->copper->joins[join].pins[1]);
  return ABS(a.x - b.x) + ABS(a.y - b.y);
}

guint clew_negotiation_count_clashes(ClewNegotiation *self, guint join) {
  const ClewJoin *ends = &self->copper->joins[join];
  guint clashes = 0;
  for (guint i = 0; ends->track != NULL && i < ends->track->len; i++)
    clashes +=
        clew_copper_rivals(self->copper, g_array_index(ends->track, ClewNode, i), ends->net) > 0;
  self->chores += 1 + (ends->track == NULL ? 0 : ends->track->len / 4);
  return clashes;
}

void clew_negotiation_bid(ClewRouting *routing, ClewJournal *journal) {
  ClewNegotiation *self = routing->state;
  guint join = g_array_index(self->queue, ClewRipped, self->next).join;
  self->chores += clew_bidder_begin(self->bidder, join, &self->tariff);
  clew_routing_begin_wave(routing, join, journal);
}

void clew_negotiation_begin_round(ClewNegotiation *self, ClewJournal *journal) {
  self->round++;
  self->turn = self->member = 0;
  clew_journal_count(journal, CLEW_COUNTER_STAGE, self->stage);
  clew_journal_count(journal, CLEW_COUNTER_ROUND, self->round);
}

static void end_round(ClewRouting *routing, ClewJournal *journal) {
  ClewNegotiation *self = routing->state;
  guint64 contested = self->copper->contested;
  if (contested < self->least_contested) {
    self->least_contested = contested;
    self->best_round = self->round;
  }
  if (contested == 0 || self->round - self->best_round > 20 ||
      clew_negotiation_work(routing) > self->budget) {
    self->stage = CLEW_STAGE_IMPROVING;
    self->round = 0;
  } else {
    self->stage = CLEW_STAGE_NEGOTIATING;
    self->tariff.rival = MIN(self->tariff.rival * 1.3 + 1, 2000);
  }
  clew_negotiation_begin_round(self, journal);
}

/* Queues the join if it has no track yet or a contested one. */
static void consider(ClewNegotiation *self, guint join) {
  const ClewJoin *ends = &self->copper->joins[join];
  if (self->hopeless[join] ||
      (ends->track != NULL && clew_negotiation_count_clashes(self, join) == 0 && self->round > 0))
    return;
  for (guint i = 0; ends->track != NULL && i < ends->track->len; i++) {
    ClewNode node = g_array_index(ends->track, ClewNode, i);
    if (clew_copper_rivals(self->copper, node, ends->net) > 0)
      clew_bidder_remember(self->bidder, node);
  }
  ClewRipped entry = {join};
  g_array_append_val(self->queue, entry);
}

static void negotiated_plan(ClewRouting *routing, ClewJournal *journal) {
  ClewNegotiation *self = routing->state;
  if (self->stage == CLEW_STAGE_IMPROVING) {
    clew_improve_plan(routing, journal);
    return;
  }
  if (self->next == self->queue->len) {
    g_array_set_size(self->queue, self->next = 0);
    for (guint64 stop = self->chores + CHORES_A_TICK; self->queue->len == 0; self->turn++) {
      if (self->turn == self->n_nets) {
        end_round(routing, journal);
        return;
      }
      if (self->chores > stop)
        return;
      guint net = self->nets[self->turn];
      for (guint i = self->net_starts[net]; i < self->net_starts[net + 1]; i++)
        consider(self, self->order[i]);
    }
    /* All go at once, or each would hold the others to the copper that they share. */
    for (guint i = 0; i < self->queue->len; i++) {
      guint join = g_array_index(self->queue, ClewRipped, i).join;
      if (self->copper->joins[join].track != NULL)
        g_array_unref(clew_routing_rip(routing, join, journal));
    }
  }
  clew_negotiation_bid(routing, journal);
}

static guint64 negotiated_spread(ClewRouting *routing, guint64 ticks, ClewJournal *journal) {
  return clew_bidder_spread(((ClewNegotiation *)routing->state)->bidder, routing, ticks, journal);
}

static void negotiated_settle(ClewRouting *routing, GArray *track, ClewJournal *journal) {
  ClewNegotiation *self = routing->state;
  self->chores += track == NULL ? 0 : track->len;
  if (self->stage == CLEW_STAGE_IMPROVING) {
    clew_improve_settle(routing, track, journal);
    return;
  }
  guint join = g_array_index(self->queue, ClewRipped, self->next++).join;
  if (track != NULL) {
    clew_copper_lay(self->copper, join, track, journal);
  } else {
    self->hopeless[join] = TRUE;
    self->n_hopeless++;
  }
}

#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

static int compare_joins(gconstpointer a, gconstpointer b, gpointer data) {
  const ClewNegotiation *self = data;
  guint indices[] = {*(const guint *)a, *(const guint *)b};
  const ClewJoin *first = &self->copper->joins[indices[0]];
  const ClewJoin *second = &self->copper->joins[indices[1]];
  int order = COMPARE(first->net, second->net);
  if (order == 0)
    order =
        (int)clew_negotiation_span(self, indices[0]) - (int)clew_negotiation_span(self, indices[1]);
  if (order == 0)
    order = (int)MIN(first->pins[0], first->pins[1]) - (int)MIN(second->pins[0], second->pins[1]);
  if (order == 0)
    order = (int)MAX(first->pins[0], first->pins[1]) - (int)MAX(second->pins[0], second->pins[1]);
  return order;
}

static int compare_nets(gconstpointer a, gconstpointer b, gpointer data) {
  const guint64 *spans = data;
  return COMPARE(spans[*(const guint *)a], spans[*(const guint *)b]) * (int)1;
}

static void sort_joins(ClewNegotiation *self) {
  guint count = self->copper->n_joins;
  self->order = g_new(guint, count);
  for (guint i = 0; i < count; i++) {
    self->order[i] = i;
    self->n_nets = MAX(self->n_nets, self->copper->joins[i].net + 1);
  }
  g_qsort_with_data(self->order, (int)count, sizeof(guint), compare_joins, self);

  g_autofree guint64 *spans = g_new0(guint64, self->n_nets);
  self->net_starts = g_new0(guint, self->n_nets + 1);
  self->nets = g_new(guint, self->n_nets);
  for (guint i = 0; i < count; i++) {
    guint net = self->copper->joins[self->order[i]].net;
    self->net_starts[net + 1] = i + 1;
    self->nets[net] = net;
    spans[net] += clew_negotiation_span(self, self->order[i]);
  }
  g_qsort_with_data(self->nets, (int)self->n_nets, sizeof(guint), compare_nets, spans);
}

static void clear_ripped(gpointer data) {
  g_clear_pointer(&((ClewRipped *)data)->track, g_array_unref);
}

static gpointer negotiated_create(ClewCopper *copper) {
  ClewNegotiation *self = g_new(ClewNegotiation, 1);
  *self = (ClewNegotiation){
      .copper = copper,
      .bidder = clew_bidder_new(copper),
      .random = {0},
      .hopeless = g_new0(gboolean, copper->n_joins),
      .round = 1,
      .budget = 50 * 1e6,
      .queue = g_array_new(FALSE, FALSE, sizeof(ClewRipped)),
      .tariff = {.via = 100,
                 .bend = 5,
                 .across = copper->layers > 1 ? 3 : 0,
                 .rival = 30,
                 .history = 5,
                 .haste = 3,
                 .limit = G_MAXINT32},
      .least_contested = G_MAXUINT64,
  };
  g_array_set_clear_func(self->queue, clear_ripped);
  sort_joins(self);
  return self;
}

static void negotiated_destroy(gpointer data) {
  ClewNegotiation *self = data;
  clew_bidder_free(self->bidder);
  g_array_unref(self->queue);
  g_free(self->order);
  g_free(self->net_starts);
  g_free(self->nets);
  g_free(self->hopeless);
  g_free(self);
}

static const ClewLegendItem legend[] = {
    {CLEW_BOARD_WAVE, N_("Wave")},
    {CLEW_BOARD_TRACE, N_("Trace back")},
    {CLEW_BOARD_TRACK, N_("Track")},
    {CLEW_BOARD_VIA, N_("Via")},
    {CLEW_BOARD_CONTESTED, N_("Contested cell")},
    {CLEW_BOARD_RIPPED, N_("Ripped up")},
    {CLEW_BOARD_UNROUTED, N_("Unrouted join")},
    {0, NULL},
};

const ClewStrategy clew_negotiated_strategy = {
    negotiated_create,  negotiated_destroy, negotiated_plan,
    negotiated_spread,  negotiated_settle,  legend,
    .negotiates = TRUE,
};
