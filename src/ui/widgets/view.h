#pragma once

#include "ui/playback/race.h"
#include "ui/widgets/camera.h"

typedef enum {
  CLEW_STROKE_BEGIN,
  CLEW_STROKE_MOVE,
  CLEW_STROKE_END,
  CLEW_STROKE_CANCEL,
} ClewStrokePhase;

/* A drag over cells, by pointer or keyboard. Only its origin is sure to lie on the grid. */
typedef struct {
  ClewStrokePhase phase;
  ClewPoint origin, previous, cell;
  gboolean erase; /* The right button, or Backspace. */
} ClewStroke;

/* A solver, router or pilot on offer. The texts are translated. */
typedef struct {
  const char *id, *name, *summary;
  const char *promise, *group; /* May be NULL. */
} ClewChoice;

/* What the panes and the side panel of a page share: the race and who is in it, the camera, the
 * cursor, the style and the stroke in hand.
 *
 * Signals: "changed" when they must be drawn again, "focus" when another pane has the focus,
 * "stroke" (ClewStroke *), "overlay" (cairo_t *, ClewViewport *) to draw over the picture, and
 * "arrow" (ClewDirection), which returns whether it has used an arrow key. */
#define CLEW_TYPE_VIEW (clew_view_get_type())
G_DECLARE_FINAL_TYPE(ClewView, clew_view, CLEW, VIEW, GObject)

struct _ClewView {
  GObject parent;
  ClewRace *race;
  GArray *choices;              /* ClewChoice */
  guint chosen[CLEW_MAX_LANES]; /* Indices into them. */
  gboolean interlude;           /* The race shows something else for now, such as a generator. */
  char *problem;                /* Why there is nothing to run, or NULL. */

  ClewCamera camera;
  ClewStyle style;
  guint focus; /* The lane that the side panel follows. */

  ClewPoint cursor;
  gboolean has_cursor;
  gboolean by_keyboard; /* How the cursor last moved. */
  gboolean pans;        /* A drag moves the view, and makes no stroke. */
  char *cursor_text;    /* What is under the cursor, for screen readers. */

  gboolean in_stroke;
  ClewStroke stroke;
};

ClewView *clew_view_new(void);
/* Call after changing a field. */
void clew_view_changed(ClewView *self);
void clew_view_set_focus(ClewView *self, guint lane);
const ClewChoice *clew_view_get_choice(ClewView *self, guint lane);
const ClewGrid *clew_view_get_grid(ClewView *self);

/* Moves the cursor, and the stroke in hand with it. */
void clew_view_point(ClewView *self, ClewPoint cell, gboolean by_keyboard);
/* Begins a stroke at the cursor, if that is on the grid. */
void clew_view_begin_stroke(ClewView *self, gboolean erase);
/* Both do nothing without a stroke in hand. */
void clew_view_end_stroke(ClewView *self);
void clew_view_cancel_stroke(ClewView *self);
