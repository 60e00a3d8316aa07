#pragma once

#include <glib.h>

/* A tick takes anything from nanoseconds to milliseconds. A pace finds the number of ticks that
 * take under a millisecond, so that a loop looks at the clock neither too often nor too late. */
typedef struct {
  guint64 batch;
  gint64 now; /* Monotonic microseconds. */
} ClewPace;

static inline ClewPace clew_pace_begin(void) {
  return (ClewPace){.batch = 1, .now = g_get_monotonic_time()};
}

/* Call after each batch. */
static inline void clew_pace_update(ClewPace *pace) {
  gint64 before = pace->now;
  pace->now = g_get_monotonic_time();
  if (pace->now - before < 200)
    pace->batch = MIN(pace->batch * 2, 8192);
  else if (pace->now - before > 1000)
    pace->batch = MAX(pace->batch / 4, 1);
}
