#pragma once

#include "ui/widgets/view.h"

#include <gtk/gtk.h>

/* Draws one lane of a view. */
#define CLEW_TYPE_CANVAS (clew_canvas_get_type())
G_DECLARE_FINAL_TYPE(ClewCanvas, clew_canvas, CLEW, CANVAS, GtkDrawingArea)

ClewCanvas *clew_canvas_new(ClewView *view, guint lane);

/* Returns whether another lane had the focus. */
gboolean clew_canvas_take_focus(ClewCanvas *self);

ClewView *clew_canvas_get_view(ClewCanvas *self);
ClewLens clew_canvas_get_lens(ClewCanvas *self);
ClewViewport clew_canvas_get_viewport(ClewCanvas *self);
/* Around the keyboard's cursor if that shows, and otherwise around the middle. */
void clew_canvas_zoom(ClewCanvas *self, double factor);
