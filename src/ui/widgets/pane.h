#pragma once

#include "ui/widgets/canvas.h"

/* A canvas and, in a comparison, a header with its picker, its count and its place. */
#define CLEW_TYPE_PANE (clew_pane_get_type())
G_DECLARE_FINAL_TYPE(ClewPane, clew_pane, CLEW, PANE, GtkBox)

#define CLEW_PANE_HEADER_HEIGHT 34

ClewPane *clew_pane_new(ClewView *view, guint lane);
ClewCanvas *clew_pane_get_canvas(ClewPane *self);
/* Shows the lane as it is now. */
void clew_pane_update(ClewPane *self);
