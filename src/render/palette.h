#pragma once

#include <cairo.h>
#include <glib.h>

/* 0xRRGGBB */
typedef guint32 ClewColour;

typedef struct {
  ClewColour paper; /* Around a scene. */
  ClewColour ink;   /* Text. */
  ClewColour wall, floor, terrain;
  ClewColour path, start, goal;
  ClewColour accent; /* Cursors, selections and previews. */
} ClewPalette;

const ClewPalette *clew_palette_get(gboolean dark);
void clew_set_colour(cairo_t *cr, ClewColour colour, double alpha);
