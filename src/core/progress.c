#include "core/progress.h"

gboolean clew_progress_report(const ClewProgress *progress, double fraction, GError **error) {
  if (progress == NULL)
    return TRUE;
  if (progress->report != NULL)
    progress->report(fraction, progress->data);
  return !g_cancellable_set_error_if_cancelled(progress->cancellable, error);
}
