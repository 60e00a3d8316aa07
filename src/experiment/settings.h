#pragma once

#include "experiment/experiment.h"

/* The value of what is swept, and all the settings, at one point of the sweep. */
double clew_experiment_value_at(const ClewExperiment *experiment, guint point);
ClewGeneratorSettings clew_experiment_settings_at(const ClewExperiment *experiment, guint point);

typedef struct {
  const char *id, *name; /* The name is marked with N_(). */
} ClewContestant;

/* From the table of solvers or of routers. The id is NULL if it is not there. */
ClewContestant clew_contestant_find(ClewSubject subject, const char *id);
