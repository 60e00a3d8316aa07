#pragma once

#include "render/palette.h"

#include <string.h>

/* Blending whole rows of pixels, which is most of the time of a picture from far out. */

/* By one share of `to`, in 256ths. */
void clew_row_blend(ClewColour *result, const ClewColour *from, const ClewColour *to, guint share,
                    int width);

/* By a share of `to` for each pixel, in 128ths. */
void clew_row_veil(ClewColour *result, const ClewColour *from, ClewColour to, const guint8 *shares,
                   int width);

/* Four pixels, and the same as 16-bit lanes, in which two channels at a time can be scaled. */
typedef guint32 ClewQuad __attribute__((vector_size(16)));
typedef guint16 ClewLanes __attribute__((vector_size(16)));

/* A row of pixels with room for a whole quad at its end. */
#define CLEW_ROW_NEW(type, width) g_new0(type, (width) + 4)

static inline ClewQuad clew_quad_load(const guint32 *from) {
  ClewQuad quad;
  memcpy(&quad, from, sizeof quad);
  return quad;
}

static inline void clew_quad_store(guint32 *to, ClewQuad quad) {
  memcpy(to, &quad, sizeof quad);
}

static inline ClewQuad clew_quad_of(guint32 value) {
  return (ClewQuad){value, value, value, value};
}

/* clew_colour_blend, for four pixels at once. */
static inline ClewQuad clew_quad_blend(ClewQuad from, ClewQuad to, ClewQuad shares) {
  ClewLanes share = (ClewLanes)(shares | shares << 16);
  ClewLanes rest = 256 - share;
  ClewLanes low = ((ClewLanes)from & 255) * rest + ((ClewLanes)to & 255) * share;
  ClewLanes high = ((ClewLanes)from >> 8) * rest + ((ClewLanes)to >> 8) * share;
  return (ClewQuad)(low >> 8 | (high & 0xff00));
}
