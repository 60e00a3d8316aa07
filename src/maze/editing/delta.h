#pragma once

#include "core/grid.h"

/* The difference between two grids of one size, as flips: old cost XOR new cost. Applying it turns
 * either grid into the other. A run of equal flips takes eight bytes however long it is, and a
 * mixed stretch half a byte a cell. */
typedef struct {
  GArray *runs;
  GByteArray *mixed;
} ClewDelta;

void clew_delta_init(ClewDelta *delta);
void clew_delta_clear(ClewDelta *delta);
gsize clew_delta_get_size(const ClewDelta *delta);

/* Notes the flips of `count` cells of one row, from `cell` on. */
void clew_delta_add(ClewDelta *delta, ClewCell cell, const guint8 *flips, int count);
void clew_delta_apply(const ClewDelta *delta, ClewGrid *grid);
