#pragma once

#include "core/progress.h"

/* Work on a thread, with progress and Cancel. The application lives until every job has ended.
 *
 * Signal: "succeeded", after `done`, unless the job failed or was cancelled. */
#define CLEW_TYPE_JOB (clew_job_get_type())
G_DECLARE_FINAL_TYPE(ClewJob, clew_job, CLEW, JOB, GObject)

typedef struct {
  /* On the worker. It may touch nothing but `data`. */
  gboolean (*work)(gpointer data, const ClewProgress *progress, GError **error);
  /* On the main thread, unless the owner is gone or has abandoned the job. Optional. */
  void (*done)(gpointer owner, gpointer data, const GError *error);
  GDestroyNotify free;
  gboolean writes_file; /* Its window waits for it before closing. */
} ClewJobKind;

/* The job is cancelled when `owner` goes. Returns a reference. */
ClewJob *clew_job_start(const ClewJobKind *kind, gpointer owner, gpointer data);
/* Asks it to stop. `done` is still called. */
void clew_job_cancel(ClewJob *self);
/* Cancels *job, if there is one, without `done`, and clears the pointer. */
void clew_job_abandon(ClewJob **job);

gboolean clew_job_is_over(ClewJob *self);
gboolean clew_job_is_writing(ClewJob *self);
/* Negative while the job cannot tell. */
double clew_job_get_fraction(ClewJob *self);

gboolean clew_error_is_cancelled(const GError *error);

/* Frees on a thread, as giving back hundreds of megabytes takes longer than a frame. */
void clew_free_later(gpointer data, GDestroyNotify destroy);
