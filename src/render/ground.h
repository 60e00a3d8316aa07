#pragma once

#include "core/frame.h"
#include "render/view.h"

/* Or-ed into a cell's colour where it takes the place of walls as well as floor. */
#define CLEW_COVERS_WALLS 0x1000000U

/* Changes the colours of those among `count` cells that an activity has marked. Each comes in as
 * the ground's own. It is called once a row, and far out only for a sample of the floor. */
typedef void (*ClewTintFunc)(const ClewCell *cells, ClewColour *colours, int count, gpointer data);

/* Gives the colours of `count` cells. It is quicker than a tint, for a look in which they follow
 * from each cell's own mark and cost. Returns whether the marks are of a kind that lies scattered,
 * so that from far out no sample can stand for its neighbours. */
typedef gboolean (*ClewShadeFunc)(const ClewMark *marks, const guint8 *costs, ClewColour *colours,
                                  int count, gpointer data);

typedef struct {
  ClewColour wall, floor;
  ClewColour terrain; /* Floor of the highest cost. */
  gboolean ruled;     /* A faint grid on the floor, once cells are large enough. */
  ClewTintFunc tint;  /* May be NULL. */
  gpointer data;
  ClewShadeFunc shade;   /* In place of `tint`, or NULL. */
  const ClewMark *marks; /* By cell, for `shade`. */
} ClewGround;

/* Covers the view with a flat colour for each cell, at any zoom, without seams or moiré. */
void clew_paint_ground(const ClewView *view, const ClewGround *ground);

/* Whether the view is so far out that walls are averaged and the floor is sampled. */
static inline gboolean clew_view_is_overview(const ClewView *view) {
  return view->pixels != NULL && view->cell < 1.6 && view->cell != 1;
}

/* How much of the terrain's colour a floor of this cost has, in 256ths. */
static inline guint clew_terrain_share(guint cost) {
  return cost <= CLEW_FLOOR ? 0 : 56 + (cost - 2) * 200 / (CLEW_MAX_COST - 2);
}

static inline ClewColour clew_ground_colour(const ClewGround *ground, guint cost) {
  return cost == CLEW_WALL
             ? ground->wall
             : clew_colour_blend(ground->floor, ground->terrain, clew_terrain_share(cost));
}
