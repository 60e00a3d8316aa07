#pragma once

#include "render/painter.h"

/* How the painter draws one ClewLook. */
typedef struct {
  /* `cr` is clipped to the part of the scene that is in the viewport. */
  void (*paint)(ClewPainter *painter, cairo_t *cr, const ClewPicture *picture,
                const ClewViewport *viewport, const ClewStyle *style);
  void (*swatch)(cairo_t *cr, guint kind, double size, const ClewStyle *style);
} ClewLookClass;

extern const ClewLookClass clew_maze_look, clew_board_look, clew_snake_look;
