#pragma once

#include "core/grid.h"

/* The cells of one cost that four-way moves reach from a point. */
typedef struct ClewRegion ClewRegion;

ClewRegion *clew_region_find(const ClewGrid *grid, ClewPoint point);
void clew_region_free(ClewRegion *region);

/* Row y as one byte a cell: `value` in the region and 0 outside. The caller may alter the bytes,
 * which last until the next call. */
guint8 *clew_region_get_row(ClewRegion *region, int y, guint8 value);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(ClewRegion, clew_region_free)
