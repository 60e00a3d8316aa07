#include "maze/solvers/stops.h"

guint clew_stops_forced_sides(ClewDirection direction, guint exits) {
  ClewDirection right = (direction + 1) % 4;
  ClewDirection back = (direction + 2) % 4;
  ClewDirection left = (direction + 3) % 4;
  /* The diagonal CLEW_NORTH_EAST + d lies between d and the next direction clockwise. */
  guint right_was_shut = !(exits >> (CLEW_NORTH_EAST + right) & 1);
  guint left_was_shut = !(exits >> (CLEW_NORTH_EAST + back) & 1);
  return exits & (right_was_shut << right | left_was_shut << left);
}

/* A line is a row or a column of the grid, border included. */
typedef struct {
  int count, length;
  gssize first_cell, along, across; /* In cells. */
  gsize bytes;                      /* Of each line's bits. */
} Lines;

static void fill(ClewStops *stops, const guint8 *exits, Lines lines) {
  /* A word of every line before the next word of any, so that columns stay in the cache. */
  for (int begin = 0; begin < lines.length; begin += 64) {
    int last = MIN(begin + 64, lines.length) - 1;
    for (int line = 0; line < lines.count; line++) {
      const guint8 *first = exits + lines.first_cell + line * lines.across;
      guint64 word = 0;
      for (int i = last; i >= begin; i--)
        word += word + stops->by_exits[first[i * lines.along]];
      word = GUINT64_TO_LE(word);
      memcpy(stops->bits + line * lines.bytes + begin / 8, &word, sizeof word);
    }
  }
}

void clew_stops_init(ClewStops *stops, const ClewRun *run, ClewDirection direction) {
  for (guint exits = 0; exits < G_N_ELEMENTS(stops->by_exits); exits++)
    stops->by_exits[exits] = exits == 0 || clew_stops_forced_sides(direction, exits) != 0;

  const ClewGrid *grid = run->grid;
  ClewPoint delta = clew_direction_delta(direction);
  gboolean rows = delta.x != 0;
  Lines lines = {.count = (rows ? grid->height : grid->width) + 2,
                 .length = (rows ? grid->width : grid->height) + 2,
                 .along = run->offsets[direction],
                 .across = rows ? grid->stride : 1};
  lines.first_cell = lines.along < 0 ? -lines.along * (lines.length - 1) : 0;
  lines.bytes = (lines.length + 63) / 64 * sizeof(guint64);

  gssize per_line = 8 * (gssize)lines.bytes;
  stops->per_x = rows ? delta.x : per_line;
  stops->per_y = rows ? per_line : delta.y;
  stops->origin = per_line + (lines.along < 0 ? lines.length - 2 : 1);
  stops->bits = g_malloc(lines.count * lines.bytes);
  fill(stops, run->exits, lines);
}

void clew_stops_clear(ClewStops *stops) {
  g_free(stops->bits);
}

void clew_stops_set_goal(ClewStops *stops, const ClewRun *run, ClewCell cell, gboolean is_goal) {
  gsize position = clew_stops_position(stops, clew_grid_point(run->grid, cell));
  guint8 *byte = &stops->bits[position / 8];
  *byte &= ~(1 << position % 8);
  *byte |= (is_goal || stops->by_exits[run->exits[cell]]) << position % 8;
}
