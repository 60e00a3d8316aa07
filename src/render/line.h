#pragma once

#include "render/view.h"

/* Opaque lines, cheap enough to draw by the thousand. What cannot be seen costs next to nothing. */

typedef struct {
  ClewColour colour;
  double width;  /* Rounded to whole pixels, and at least one. */
  double radius; /* Of right-angled bends, along the middle. At most half a cell is used. */
} ClewPen;

/* A line with round ends through the middles of `count` cells: a path as in core/path.h. */
void clew_paint_line(const ClewView *view, const ClewPen *pen, const ClewPoint *points,
                     guint count);

/* A straight line with round ends between any two spots. */
void clew_paint_stroke(const ClewView *view, ClewSpot from, ClewSpot to, double width,
                       ClewColour colour);

static inline void clew_paint_dot(const ClewView *view, ClewSpot centre, double radius,
                                  ClewColour colour) {
  clew_paint_stroke(view, centre, centre, 2 * radius, colour);
}
