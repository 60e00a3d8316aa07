#pragma once

#include "core/inline.h"
#include "render/ground.h"
#include "render/rows.h"
#include "render/wide.h"

#define CLEW_CACHE_LINE 64

/* The rules of a grid are this many 256ths of the way to the walls' colour, and so vanish there. */
#define CLEW_RULE_SHARE 20

/* Colours the cells of a view, a row at a time. */
typedef struct {
  const ClewView *view;
  const ClewGround *ground;
  ClewColour by_cost[CLEW_MAX_COST + 1];
  ClewCell *cells;
  ClewColour *colours; /* Of the last row, from the first column that can be seen. */
} ClewRows;

void clew_rows_colour(ClewRows *rows, int y);

static inline gboolean clew_rows_are_ruled(const ClewRows *rows) {
  return rows->ground->ruled && clew_view_shows(rows->view, 9);
}

void clew_paint_ground_overview(const ClewRows *rows);
void clew_paint_ground_shapes(ClewRows *rows);
