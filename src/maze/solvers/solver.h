#pragma once

#include "core/activity.h"
#include "core/path.h"
#include "maze/maze.h"

typedef enum {
  CLEW_SOLVER_GROUP_WALKERS,
  CLEW_SOLVER_GROUP_WAVES,
  CLEW_SOLVER_GROUP_BEST_FIRST,
  CLEW_N_SOLVER_GROUPS,
} ClewSolverGroup;

/* Marked with N_(). */
const char *clew_solver_group_name(ClewSolverGroup group);

/* The algorithm behind a solver: see maze/solvers/run.h. */
typedef struct ClewMethod ClewMethod;

typedef struct {
  const char *id;
  const char *name, *summary, *promise; /* Marked with N_(). One line each. */
  ClewSolverGroup group;
  gboolean uses_seed;
  gboolean uses_diagonals, uses_terrain; /* Otherwise it ignores them, and says so. */
  const ClewMethod *method;
} ClewSolver;

/* The table, group by group. */
guint clew_solver_count(void);
const ClewSolver *clew_solver_at(guint index);
/* NULL if there is none. */
const ClewSolver *clew_solver_find(const char *id);

/* Cheap at any size. Keeps a copy of the maze, which must have a start and a goal. */
ClewActivity *clew_solver_new(const ClewSolver *solver, const ClewMaze *maze, guint64 seed);

/* Whether the maze has them and the solver takes no account of them. */
gboolean clew_solver_ignores_terrain(const ClewSolver *solver, const ClewMaze *maze);
gboolean clew_solver_ignores_diagonals(const ClewSolver *solver, const ClewMaze *maze);

/* What the solver ignores on this maze, as a sentence, or NULL. */
char *clew_solver_describe_ignored(const ClewSolver *solver, const ClewMaze *maze);

typedef enum {
  CLEW_STATUS_SOLVED,
  CLEW_STATUS_NO_PATH,
  CLEW_STATUS_GAVE_UP,
} ClewStatus;

/* As in JSON and CSV: "solved", "no-path" or "gave-up". */
const char *clew_status_id(ClewStatus status);
/* Translated: "Solved", "No path" or "Gave up". */
const char *clew_status_name(ClewStatus status);

typedef struct {
  const ClewSolver *solver;
  ClewStatus status;
  guint64 steps, visited, backtracks;
  /* Of the path found. Unless it is solved they are 0, and the path is empty. */
  guint64 length, bends;
  guint64 bias[4]; /* By ClewDirection. */
  double cost;
  GArray *path; /* See core/path.h. */
  double seconds;
} ClewSolution;

/* Runs the solver silently to its end. Fails only when cancelled. */
ClewSolution *clew_solve(const ClewSolver *solver, const ClewMaze *maze, guint64 seed,
                         const ClewProgress *progress, GError **error);
void clew_solution_free(ClewSolution *solution);

/* Translated: "Solved in 553 steps", "No path" or "Gave up after 12 steps". */
char *clew_status_describe(ClewStatus status, guint64 steps);

/* A cost for people: "12", or with diagonals "12.41". */
ClewDigits clew_cost_digits(double cost);
/* Translated: "0.031 ms", "12.5 ms" or "1.25 s". */
char *clew_seconds_describe(double seconds);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(ClewSolution, clew_solution_free)
