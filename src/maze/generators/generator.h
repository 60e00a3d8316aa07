#pragma once

#include "core/activity.h"
#include "maze/maze.h"

#define CLEW_GENERATOR_MIN_SIDE 5

/* The same settings give the same maze on every machine. */
typedef struct {
  int width, height;
  guint64 seed;
  double braid; /* From 0 to 1: the share of dead ends to open into loops. */
  double bias;  /* From 0 to 1: how much to raise bias_direction's share of the solution's moves. */
  /* One of the four straight ones. Where the generator can bias, the goal lies on this side of the
   * start at any strength, so a sweep from 0 has no jump. */
  ClewDirection bias_direction;
} ClewGeneratorSettings;

#define CLEW_GENERATOR_DEFAULTS                                                                    \
  ((ClewGeneratorSettings){.width = 41, .height = 25, .seed = 1, .bias_direction = CLEW_EAST})

typedef struct ClewCarving ClewCarving;

typedef struct {
  const char *id;
  const char *name, *summary; /* Marked with N_(). */
  gboolean perfect;           /* Without braid, its floor is connected and has no loop. */
  gboolean can_braid, can_bias;
  const ClewCarving *carving; /* How it works: see carver.h. */
} ClewGenerator;

guint clew_generator_count(void);
const ClewGenerator *clew_generator_at(guint index);
/* Refuses an unknown id, with the list of known ones. */
const ClewGenerator *clew_generator_find(const char *id, GError **error);

/* Refuses a size out of range, and a braid or a bias that the generator cannot give. */
gboolean clew_generator_check(const ClewGenerator *generator, const ClewGeneratorSettings *settings,
                              GError **error);

/* The carving, to be watched. Its last frame shows the maze that clew_generator_make gives.
 * The settings must have passed clew_generator_check. */
ClewActivity *clew_generator_new(const ClewGenerator *generator,
                                 const ClewGeneratorSettings *settings);

/* Checks the settings and carves silently. The maze has no name, and always has a path. */
ClewMaze *clew_generator_make(const ClewGenerator *generator, const ClewGeneratorSettings *settings,
                              const ClewProgress *progress, GError **error);

/* "north", "east", "south" or "west": as in flags and JSON, and never translated. */
const char *clew_bias_direction_id(ClewDirection direction);
