#pragma once

#include "render/ground.h"

#include <string.h>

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

/* Four pixels, and the same as 16-bit lanes, in which two channels at a time can be scaled. */
typedef guint32 ClewQuad __attribute__((vector_size(16)));
typedef guint16 ClewLanes __attribute__((vector_size(16)));

/* A row of pixels with room for reading a whole quad at its end. */
#define CLEW_ROW_NEW(type, width) g_new0(type, (width) + 4)

static inline ClewQuad clew_quad_load(const guint32 *from) {
  ClewQuad quad;
  memcpy(&quad, from, sizeof quad);
  return quad;
}

/* clew_colour_blend, for four pixels at once. */
static inline ClewQuad clew_quad_blend(ClewQuad from, ClewQuad to, ClewQuad shares) {
  ClewLanes share = (ClewLanes)(shares | shares << 16);
  ClewLanes rest = 256 - share;
  ClewLanes low = ((ClewLanes)from & 255) * rest + ((ClewLanes)to & 255) * share;
  ClewLanes high = ((ClewLanes)from >> 8) * rest + ((ClewLanes)to >> 8) * share;
  return (ClewQuad)(low >> 8 | (high & 0xff00));
}

/* Stores as much of a quad as there is `room` for. */
static inline void clew_quad_store(guint32 *to, ClewQuad quad, int room) {
  if (G_LIKELY(room >= 4))
    memcpy(to, &quad, sizeof quad);
  else
    memcpy(to, &quad, room * sizeof *to);
}
