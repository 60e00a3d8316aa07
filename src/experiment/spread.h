#pragma once

#include "experiment/experiment.h"

/* Sorts `values`. The quartiles are interpolated between neighbours, as spreadsheets do. */
ClewSpread clew_spread_of(double *values, guint count);

#define CLEW_N_STATISTICS 7

/* The members of a spread in turn, with their names in JSON and CSV. */
const char *clew_statistic_id(guint statistic);
double clew_spread_get(const ClewSpread *spread, guint statistic);
