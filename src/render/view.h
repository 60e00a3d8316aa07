#pragma once

#include "core/grid.h"
#include "render/palette.h"

#include <math.h>

/* From this many pixels a cell, cells begin on whole pixels. Below it, their unequal widths would
 * show as bands. */
#define CLEW_SHARP_CELL 5.0

/* The part of a scene that is being painted, with all lengths in device pixels. Unless the target
 * takes vectors, `cr` draws on `pixels`, so a look may mix the two freely: Cairo for a few shapes,
 * and ground.h, line.h and numerals.h for whatever there may be thousands of. */
typedef struct {
  cairo_t *cr;
  ClewColour *pixels; /* Rows of `width`, or NULL for vectors. */
  int width, height;
  const ClewGrid *grid;
  ClewRect cells;    /* Those that can be seen. */
  double x, y;       /* Of the top left corner of cell 0, 0. */
  double cell;       /* The side of a cell. */
  double unit;       /* Device pixels in one of the user's, for least sizes and thresholds. */
  gboolean thorough; /* As in ClewViewport. */
  double reduction;  /* As in ClewViewport, but at least 1. */
  GData **caches;    /* The painter's, for whatever is worth keeping between pictures. */
} ClewView;

typedef struct {
  double x, y;
} ClewSpot;

/* From the grid's edge to that of a column or row. */
static inline double clew_view_offset(const ClewView *view, int index) {
  double offset = index * view->cell;
  return view->cell >= CLEW_SHARP_CELL ? floor(offset + 0.5) : offset;
}

static inline ClewSpot clew_view_corner(const ClewView *view, ClewPoint point) {
  return (ClewSpot){view->x + clew_view_offset(view, point.x),
                    view->y + clew_view_offset(view, point.y)};
}

static inline ClewSpot clew_view_centre(const ClewView *view, ClewPoint point) {
  ClewSpot from = clew_view_corner(view, point);
  ClewSpot to = clew_view_corner(view, (ClewPoint){point.x + 1, point.y + 1});
  return (ClewSpot){(from.x + to.x) / 2, (from.y + to.y) / 2};
}

/* Whether cells are at least `size` of the user's units wide, and not too small in a preview. */
static inline gboolean clew_view_shows(const ClewView *view, double size) {
  return view->cell >= size * MAX(view->unit, 0.6);
}

/* The cells that can be seen, and those within `margin` cells of them. */
static inline ClewRect clew_view_surroundings(const ClewView *view, int margin) {
  ClewRect cells = view->cells;
  return clew_rect_between(
      (ClewPoint){MAX(cells.x - margin, 0), MAX(cells.y - margin, 0)},
      (ClewPoint){MIN(cells.x + cells.width + margin, view->grid->width) - 1,
                  MIN(cells.y + cells.height + margin, view->grid->height) - 1});
}

/* Lays `colour` over a pixel, `cover` 256ths of it. */
static inline void clew_view_blend(const ClewView *view, int x, int y, ClewColour colour,
                                   guint cover) {
  if ((guint)x >= (guint)view->width || (guint)y >= (guint)view->height)
    return;
  ClewColour *pixel = view->pixels + (gsize)y * view->width + x;
  *pixel = clew_colour_blend(*pixel, colour, cover);
}
