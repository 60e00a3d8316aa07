#pragma once

#include "core/grid.h"

/* How the painter reads a scene and the marks on it. */
typedef enum {
  CLEW_LOOK_MAZE,
  CLEW_LOOK_BOARD,
  CLEW_LOOK_SNAKE,
} ClewLook;

typedef enum {
  CLEW_FIXTURE_START,
  CLEW_FIXTURE_GOAL,
  CLEW_FIXTURE_CHIP,  /* From one corner to the other. */
  CLEW_FIXTURE_PAD,   /* A pad that no join ends on. */
  CLEW_FIXTURE_JOIN,  /* From pin to pin. */
  CLEW_FIXTURE_FAULT, /* An area that the verifier objects to. */
} ClewFixtureKind;

typedef struct {
  ClewFixtureKind kind;
  ClewPoint from, to;
  guint index, net; /* Of a join: its place in the file, and its net. */
} ClewFixture;

/* What stands still while an activity runs. It does not change once it is shared. */
typedef struct {
  ClewLook look;
  ClewGrid *grid;
  guint layers;
  GArray *fixtures; /* ClewFixture */
} ClewScene;

ClewScene *clew_scene_new(ClewLook look, ClewGrid *grid);
ClewScene *clew_scene_ref(ClewScene *scene);
void clew_scene_unref(ClewScene *scene);
void clew_scene_add(ClewScene *scene, ClewFixture fixture);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(ClewScene, clew_scene_unref)
