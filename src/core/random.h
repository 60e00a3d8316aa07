#pragma once

#include <glib.h>

/* SplitMix64. Clew has its own generator so that a seed means the same on every machine. */
typedef struct {
  guint64 state; /* Starts as the seed. */
} ClewRandom;

static inline guint64 clew_random_next(ClewRandom *random) {
  guint64 z = random->state += G_GUINT64_CONSTANT(0x9E3779B97F4A7C15);
  z = (z ^ z >> 30) * G_GUINT64_CONSTANT(0xBF58476D1CE4E5B9);
  z = (z ^ z >> 27) * G_GUINT64_CONSTANT(0x94D049BB133111EB);
  return z ^ z >> 31;
}

/* From 0 to bound - 1. Snake's rules fix this as the plain remainder. */
static inline guint32 clew_random_below(ClewRandom *random, guint32 bound) {
  return (guint32)(clew_random_next(random) % bound);
}

/* From 0 up to, but not including, 1. */
static inline double clew_random_unit(ClewRandom *random) {
  return (double)(clew_random_next(random) >> 11) * 0x1p-53;
}
