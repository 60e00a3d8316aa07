#pragma once

#include "ui/widgets/view.h"

#include <gtk/gtk.h>

/* Fills `grid` with a swatch and a label for each item of the activity's legend. */
void clew_legend_fill(GtkGrid *grid, ClewView *view, const ClewActivity *activity);
