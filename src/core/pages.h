#pragma once

#include <glib.h>

/* Zeroed memory, freed with g_free, for an array as large as a grid. On a huge grid it comes in
 * huge pages where the system has them, as page faults would otherwise take longer than the work.
 */
gpointer clew_alloc_pages(gsize size);

/* The same for memory that need not be zeroed. Returns `memory`. */
gpointer clew_prefer_huge_pages(gpointer memory, gsize size);
