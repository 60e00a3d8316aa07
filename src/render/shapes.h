#pragma once

#include "render/view.h"

/* Each adds a closed shape to the path. */

void clew_shape_circle(cairo_t *cr, ClewSpot centre, double radius);
void clew_shape_rounded_rectangle(cairo_t *cr, double x, double y, double width, double height,
                                  double radius);
/* With a corner at the top. */
void clew_shape_polygon(cairo_t *cr, ClewSpot centre, double radius, int corners);
/* With a tip at the top, and its notches at `waist` times the radius. */
void clew_shape_star(cairo_t *cr, ClewSpot centre, double radius, int tips, double waist);

/* Fills the path, inside a rim of `width` that sets it off from whatever is behind. */
void clew_fill_with_rim(cairo_t *cr, ClewColour fill, ClewColour rim, double width);
