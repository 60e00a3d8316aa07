#include "snake/pilots/streets.h"

#include <glib/gi18n.h>

/* A short cut leaves vacant cells behind the head, and so fewer between the head and the tail. If
 * food then came up on each of those in turn, the head would run into the tail. So a short cut is
 * safe only where the whole body is back on the cycle by the time that it eats. */

typedef struct {
  ClewStreets streets;
  ClewCell *next;  /* By cell. */
  guint32 *places; /* By cell: how far along the cycle it is. */
} Cycle;

static gpointer make(const ClewGrid *board) {
  Cycle *cycle = g_new(Cycle, 1);
  clew_streets_init(&cycle->streets, board);
  cycle->next = g_new0(ClewCell, board->size);
  cycle->places = g_new0(guint32, board->size);
  clew_streets_complete_cycle(&cycle->streets, cycle->next);
  ClewCell cell = clew_grid_cell(board, (ClewPoint){0, 0});
  for (guint32 place = 0; place < cycle->streets.length; place++, cell = cycle->next[cell])
    cycle->places[cell] = place;
  return cycle;
}

static void free_cycle(gpointer data) {
  Cycle *cycle = data;
  clew_streets_clear(&cycle->streets);
  g_free(cycle->next);
  g_free(cycle->places);
  g_free(cycle);
}

/* From 1 to the cycle's length. */
static guint32 moves_between(const Cycle *cycle, ClewCell from, ClewCell to) {
  guint32 length = cycle->streets.length;
  return (cycle->places[to] + length - cycle->places[from] - 1) % length + 1;
}

static void think(gpointer data, const ClewPosition *position, ClewThought *thought) {
  Cycle *cycle = data;
  const ClewStreets *streets = &cycle->streets;
  ClewCell head = clew_streets_cell(streets, clew_position_head(position));
  ClewCell food = clew_streets_cell(streets, position->food);
  guint32 to_food = moves_between(cycle, head, food);
  guint32 last_landing = to_food > position->length ? to_food - position->length : 0;

  ClewCell cell = head;
  do {
    /* A head on the spare cell does not have the neighbours of its stand-in. */
    ClewCell from = thought->plan[thought->plan_moves];
    cell = cycle->next[cell];
    for (ClewDirection direction = 0; direction < 4; direction++) {
      ClewCell landing = from + clew_grid_offset(position->grid, direction);
      guint32 gain = cycle->next[landing] != 0 ? moves_between(cycle, head, landing) : 0;
      if (gain <= last_landing && gain > moves_between(cycle, head, cell))
        cell = landing;
    }
    clew_thought_add_move(thought, cell == food ? position->food : cell);
  } while (cell != food);
  clew_streets_draw_cycle(streets, cycle->next, thought);
}

static const ClewLegendItem legend[] = {
    CLEW_SNAKE_LEGEND,
    {CLEW_SNAKE_PLAN, N_("Planned path")},
    {CLEW_SNAKE_CYCLE, N_("Cycle")},
    {0},
};

const ClewPilotClass clew_cycle_pilot = {
    .make = make, .free = free_cycle, .think = think, .legend = legend, .needs_empty_board = TRUE};
