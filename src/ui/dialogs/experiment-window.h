#pragma once

#include <gtk/gtk.h>

#define CLEW_TYPE_EXPERIMENT_WINDOW (clew_experiment_window_get_type())
G_DECLARE_FINAL_TYPE(ClewExperimentWindow, clew_experiment_window, CLEW, EXPERIMENT_WINDOW,
                     GtkWindow)

/* A main window has at most one. */
void clew_experiment_window_show(GtkWindow *parent);
