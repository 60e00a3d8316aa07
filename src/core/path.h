#pragma once

#include "core/geometry.h"

/* A path is a GArray of ClewPoint: its first cell, its corners and its last cell. */
GArray *clew_path_new(void);

/* Extends a path to `point`, which lies on a row, column or diagonal through its end. */
void clew_path_extend(GArray *path, ClewPoint point);
void clew_path_reverse(GArray *path);

typedef struct {
  guint64 length, bends;
  guint64 bias[4]; /* Moves by ClewDirection. A diagonal counts for both of its directions. */
} ClewPathShape;

ClewPathShape clew_path_measure(const GArray *path);
