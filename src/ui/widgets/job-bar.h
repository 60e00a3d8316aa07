#pragma once

#include "ui/job.h"

#include <gtk/gtk.h>

/* A job's progress and its Cancel button. It shows only while a job is taking its time. */
#define CLEW_TYPE_JOB_BAR (clew_job_bar_get_type())
G_DECLARE_FINAL_TYPE(ClewJobBar, clew_job_bar, CLEW, JOB_BAR, GtkBox)

/* Emits "over" when the job has ended. */
void clew_job_bar_follow(ClewJobBar *self, ClewJob *job);
