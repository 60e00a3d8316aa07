#pragma once

#include "ui/widgets/view.h"

#include <gtk/gtk.h>

/* Shows a lane's solver, router or pilot, and lists the others with a line on each. Choosing one
 * focuses the lane and activates win.choose. */
#define CLEW_TYPE_PICKER (clew_picker_get_type())
G_DECLARE_FINAL_TYPE(ClewPicker, clew_picker, CLEW, PICKER, GtkBox)

GtkWidget *clew_picker_new(ClewView *view, const char *name);
void clew_picker_show_lane(ClewPicker *self, guint lane);
void clew_picker_pop_up(ClewPicker *self);
