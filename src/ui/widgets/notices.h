#pragma once

#include "ui/job.h"

#include <gtk/gtk.h>

/* Messages that float over a window, and interrupt nothing. Each call takes any widget of that
 * window or of one of its dialogs. */

/* Makes `box` the place for the notices of `window`. */
void clew_notices_attach(GtkWindow *window, GtkBox *box);

/* Goes by itself. */
void clew_notify(gpointer widget, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* Stays until it is closed or the next message comes. `what` is the failure in a few words. Says
 * nothing of a cancelled job. */
void clew_notify_error(gpointer widget, const char *what, const GError *error);

/* Starts a job that `widget` owns. If it lasts, a notice shows `title`, progress and Cancel. */
void clew_start_job_with_notice(gpointer widget, const char *title, const ClewJobKind *kind,
                                gpointer data);
/* One of those jobs that is still writing a file, or NULL. */
ClewJob *clew_find_writing_job(gpointer widget);
