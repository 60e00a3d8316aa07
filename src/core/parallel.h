#pragma once

#include "core/progress.h"

/* Does item `index`. `worker` is below the number of threads, for scratch memory. A long item
 * passes `progress` on, which only cancels. */
typedef void (*ClewParallelFunc)(guint index, guint worker, const ClewProgress *progress,
                                 gpointer data);

/* Does items 0 to count - 1 on `threads` threads, this one among them. Fails only when
 * cancelled, and then some items are not done. */
gboolean clew_parallel_for(guint count, guint threads, ClewParallelFunc func, gpointer data,
                           const ClewProgress *progress, GError **error);
