#include "experiment/random-board.h"

#include "core/error.h"
#include "core/random.h"
#include "core/readout.h"

#include <glib/gi18n.h>
#include <string.h>

#define MIN_SIDE 8
/* A chip lies inside a square plot of its own, so there is always a lane between two of them. */
#define PLOT 12
#define MIN_CHIP 3
#define MAX_CHIP 6
/* Pins lie on odd coordinates, and this leaves well over half of those places free. */
#define CELLS_A_JOIN 32

gboolean clew_random_board_check(int width, int height, guint layers, guint joins, GError **error) {
  if (MIN(width, height) < MIN_SIDE || MAX(width, height) > CLEW_BOARD_MAX_SIDE)
    return clew_fail(error, CLEW_ERROR_OPTION,
                     _("A board would be %s × %s cells. Keep each side from %d to %s."),
                     clew_digits(width).text, clew_digits(height).text, MIN_SIDE,
                     clew_digits(CLEW_BOARD_MAX_SIDE).text);
  if (layers < 1 || layers > CLEW_BOARD_MAX_LAYERS)
    return clew_fail(error, CLEW_ERROR_OPTION, _("A board has from 1 to %d layers."),
                     CLEW_BOARD_MAX_LAYERS);
  guint most = MIN(width * height / CELLS_A_JOIN, CLEW_BOARD_MAX_JOINS);
  if (joins < 1 || joins > most)
    return clew_fail(error, CLEW_ERROR_OPTION,
                     _("A board of %s × %s cells takes from 1 to %s joins. Change the joins or the "
                       "size."),
                     clew_digits(width).text, clew_digits(height).text, clew_digits(most).text);
  return TRUE;
}

static void choose_span(ClewRandom *random, int plot, int *from, int *to) {
  int length = MIN_CHIP + (int)clew_random_below(random, MAX_CHIP - MIN_CHIP + 1);
  *from = plot * PLOT + 2 + (int)clew_random_below(random, PLOT - 3 - length);
  *to = *from + length - 1;
}

/* `taken` has a wall wherever no pin may go. */
static void add_chip(ClewBoard *board, ClewGrid *taken, ClewRandom *random, ClewPoint plot) {
  ClewPart chip = {0};
  choose_span(random, plot.x, &chip.from.x, &chip.to.x);
  choose_span(random, plot.y, &chip.from.y, &chip.to.y);
  g_array_append_val(board->chips, chip);
  for (int y = chip.from.y; y <= chip.to.y; y++)
    memset(clew_grid_row(taken, y) + chip.from.x, CLEW_WALL, chip.to.x - chip.from.x + 1);
}

static ClewPoint choose_pin(ClewGrid *taken, ClewRandom *random) {
  ClewPoint pin;
  do {
    pin.x = 1 + 2 * (int)clew_random_below(random, taken->width / 2);
    pin.y = 1 + 2 * (int)clew_random_below(random, taken->height / 2);
  } while (clew_grid_cost(taken, pin) == CLEW_WALL);
  clew_grid_row(taken, pin.y)[pin.x] = CLEW_WALL;
  return pin;
}

ClewBoard *clew_random_board_new(int width, int height, guint layers, guint joins, guint64 seed) {
  ClewBoard *board = clew_board_new(width, height, layers);
  g_autoptr(ClewGrid) taken = clew_grid_new(width, height, CLEW_FLOOR);
  ClewRandom random = {seed};
  for (int y = 0; y < height / PLOT; y++)
    for (int x = 0; x < width / PLOT; x++)
      if (clew_random_below(&random, 2) == 0)
        add_chip(board, taken, &random, (ClewPoint){x, y});
  for (guint i = 0; i < joins; i++) {
    ClewPart join = {.from = choose_pin(taken, &random)};
    join.to = choose_pin(taken, &random);
    g_array_append_val(board->joins, join);
  }
  return board;
}
