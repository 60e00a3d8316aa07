#pragma once

#include "render/palette.h"

/* Chooses the few colours that a GIF may have. Flat areas keep theirs exactly, and nothing is
 * dithered, so that what stands still costs nothing from frame to frame. */
typedef struct ClewSwatchbook ClewSwatchbook;

/* GIF's last index is kept for "unchanged". */
#define CLEW_SWATCHBOOK_SIZE 255

ClewSwatchbook *clew_swatchbook_new(void);
void clew_swatchbook_free(ClewSwatchbook *book);

/* First, counts the colours of some typical images. */
void clew_swatchbook_study(ClewSwatchbook *book, cairo_surface_t *image);

/* Then writes red, green and blue for each colour chosen, and returns their number. */
guint clew_swatchbook_choose(ClewSwatchbook *book, guint8 palette[3 * CLEW_SWATCHBOOK_SIZE]);

/* Then gives the index of the nearest colour for each pixel of any image. */
void clew_swatchbook_apply(ClewSwatchbook *book, cairo_surface_t *image, guint8 *indices);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(ClewSwatchbook, clew_swatchbook_free)
