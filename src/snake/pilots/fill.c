#include "snake/pilots/streets.h"

#include <glib/gi18n.h>
#include <string.h>

typedef struct {
  ClewStreets streets;
  ClewCell *next; /* By cell: a cycle through every cell that holds the body. */
} Fill;

static gpointer make(const ClewGrid *board) {
  Fill *fill = g_new(Fill, 1);
  clew_streets_init(&fill->streets, board);
  fill->next = g_new0(ClewCell, board->size);
  return fill;
}

static void free_fill(gpointer data) {
  Fill *fill = data;
  clew_streets_clear(&fill->streets);
  g_free(fill->next);
  g_free(fill);
}

static void think(gpointer data, const ClewPosition *position, ClewThought *thought) {
  Fill *fill = data;
  ClewStreets *streets = &fill->streets;
  memset(fill->next, 0, position->grid->size * sizeof *fill->next);
  for (guint32 i = 1; i < position->length; i++)
    fill->next[clew_streets_cell(streets, clew_position_body(position, i))] =
        clew_streets_cell(streets, clew_position_body(position, i - 1));
  clew_streets_complete_cycle(streets, fill->next);

  ClewCell food = clew_streets_cell(streets, position->food);
  ClewCell cell = clew_streets_cell(streets, clew_position_head(position));
  do {
    cell = fill->next[cell];
    clew_thought_add_move(thought, cell == food ? position->food : cell);
  } while (cell != food);
  clew_streets_draw_cycle(streets, fill->next, thought);
}

static const ClewLegendItem legend[] = {
    CLEW_SNAKE_LEGEND,
    {CLEW_SNAKE_SEARCHED, N_("Searched")},
    {CLEW_SNAKE_PLAN, N_("Planned path")},
    {CLEW_SNAKE_CYCLE, N_("Cycle after eating")},
    {0},
};

const ClewPilotClass clew_fill_pilot = {
    .make = make, .free = free_fill, .think = think, .legend = legend, .needs_empty_board = TRUE};
