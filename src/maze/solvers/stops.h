#pragma once

#include "maze/solvers/run.h"

#include <string.h>

/* Where a jump in one straight direction stops: at a wall, at a goal, or where a way opens to the
 * side. It has a bit for each cell, laid out so that the jump runs along the bits and takes in a
 * word of them at a time. */
typedef struct {
  guint8 *bits;
  gssize origin, per_x, per_y; /* From a point to its position in the bits. */
  guint8 by_exits[256];        /* Whether a cell with these exits is a stop. */
} ClewStops;

/* The sides that open at a cell with these eight-way exits, for a jump that arrives heading in the
 * straight `direction`: those that could not be taken from the cell before. */
guint clew_stops_forced_sides(ClewDirection direction, guint exits);

/* Needs the run's exits. */
void clew_stops_init(ClewStops *stops, const ClewRun *run, ClewDirection direction);
void clew_stops_clear(ClewStops *stops);
void clew_stops_set_goal(ClewStops *stops, const ClewRun *run, ClewCell cell, gboolean is_goal);

CLEW_INLINE gssize clew_stops_offset(const ClewStops *stops, ClewPoint delta) {
  return delta.x * stops->per_x + delta.y * stops->per_y;
}

CLEW_INLINE gsize clew_stops_position(const ClewStops *stops, ClewPoint point) {
  return stops->origin + clew_stops_offset(stops, point);
}

/* The moves from a position to the next stop. The border is wall, so there always is one. */
CLEW_INLINE int clew_stops_scan(const ClewStops *stops, gsize position) {
  for (gsize at = position + 1;; at += 56) {
    guint64 word = 0;
    memcpy(&word, stops->bits + at / 8, sizeof word);
    word = GUINT64_FROM_LE(word) >> at % 8;
    if (word != 0)
      return (int)(at - position) + __builtin_ctzll(word);
  }
}
