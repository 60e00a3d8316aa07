#pragma once

#include "core/geometry.h"

/* A shape is a GArray of ClewRect that do not overlap, so a translucent preview of it is even.
 * Shapes know no maze, and may reach outside one. `brush` is the side of a square, 1 or more. */

/* Four-connected, so a wall drawn with it is tight and a passage is open. It is the same from
 * either end, and from a point to itself it is one dab of the brush. */
GArray *clew_shape_line(ClewPoint from, ClewPoint to, int brush);

/* Both points are corners. The outline is `brush` cells thick, and grows inwards. */
GArray *clew_shape_outline(ClewPoint from, ClewPoint to, int brush);
GArray *clew_shape_filled(ClewPoint from, ClewPoint to);
