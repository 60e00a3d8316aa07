#include "experiment/spread.h"

#include <math.h>
#include <stdlib.h>

static int compare_values(const void *a, const void *b) {
  double left = *(const double *)a;
  double right = *(const double *)b;
  return (left > right) - (left < right);
}

static double quantile(const double *sorted, guint count, double share) {
  double place = share * (count - 1);
  guint below = (guint)place;
  return sorted[below] + (place - below) * (sorted[MIN(below + 1, count - 1)] - sorted[below]);
}

ClewSpread clew_spread_of(double *values, guint count) {
  if (count == 0)
    return (ClewSpread){NAN, NAN, NAN, NAN, NAN, NAN, NAN};
  qsort(values, count, sizeof *values, compare_values);
  double sum = 0;
  for (guint i = 0; i < count; i++)
    sum += values[i];
  double mean = sum / count;
  double squares = 0;
  for (guint i = 0; i < count; i++)
    squares += (values[i] - mean) * (values[i] - mean);
  return (ClewSpread){.mean = mean,
                      .deviation = count > 1 ? sqrt(squares / (count - 1)) : NAN,
                      .least = values[0],
                      .lower_quartile = quantile(values, count, 0.25),
                      .median = quantile(values, count, 0.5),
                      .upper_quartile = quantile(values, count, 0.75),
                      .most = values[count - 1]};
}

const char *clew_statistic_id(guint statistic) {
  static const char *const ids[CLEW_N_STATISTICS] = {"mean",   "sd", "min", "q1",
                                                     "median", "q3", "max"};
  return ids[statistic];
}

double clew_spread_get(const ClewSpread *spread, guint statistic) {
  const double values[CLEW_N_STATISTICS] = {
      spread->mean,   spread->deviation,      spread->least, spread->lower_quartile,
      spread->median, spread->upper_quartile, spread->most};
  return values[statistic];
}
