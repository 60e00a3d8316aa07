#include "maze/solvers/run.h"
#include "maze/solvers/terrain.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <math.h>
#include <time.h>

static const struct {
  const char *id, *name;
} statuses[] = {
    [CLEW_STATUS_SOLVED] = {"solved", N_("Solved")},
    [CLEW_STATUS_NO_PATH] = {"no-path", N_("No path")},
    [CLEW_STATUS_GAVE_UP] = {"gave-up", N_("Gave up")},
};

const char *clew_status_id(ClewStatus status) {
  return statuses[status].id;
}

const char *clew_status_name(ClewStatus status) {
  return _(statuses[status].name);
}

char *clew_status_describe(ClewStatus status, guint64 steps) {
  if (status == CLEW_STATUS_SOLVED)
    return g_strdup_printf(ngettext("Solved in %s step", "Solved in %s steps", steps),
                           clew_digits(steps).text);
  if (status == CLEW_STATUS_GAVE_UP)
    return g_strdup_printf(ngettext("Gave up after %s step", "Gave up after %s steps", steps),
                           clew_digits(steps).text);
  return g_strdup(clew_status_name(status));
}

ClewDigits clew_cost_digits(double cost) {
  if (cost == floor(cost))
    return clew_digits((guint64)cost);
  guint64 hundredths = (guint64)round(100 * cost);
  ClewDigits digits = clew_digits(hundredths / 100);
  gsize length = strlen(digits.text);
  g_snprintf(digits.text + length, sizeof digits.text - length, "%s%02u",
             localeconv()->decimal_point, (guint)(hundredths % 100));
  return digits;
}

char *clew_seconds_describe(double seconds) {
  if (seconds >= 1)
    return g_strdup_printf(_("%.2f s"), seconds);
  return g_strdup_printf(_("%.*f ms"), seconds < 0.01 ? 3 : 1, 1000 * seconds);
}

/* This thread's own time, which other work on the machine does not add to. */
static double seconds_now(void) {
  struct timespec now;
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

ClewSolution *clew_solve(const ClewSolver *solver, const ClewMaze *maze, guint64 seed,
                         const ClewProgress *progress, GError **error) {
  g_return_val_if_fail(clew_maze_check_ends(maze, NULL), NULL);

  g_autoptr(ClewRun) run = clew_run_new_for_maze(solver, maze, seed);
  double began = seconds_now();
  if (!clew_run_complete(run, progress, error))
    return NULL;
  GArray *path = clew_path_new();
  clew_run_find_path(run, path);
  double seconds = seconds_now() - began;

  ClewPathShape shape = clew_path_measure(path);
  ClewSolution *solution = g_new(ClewSolution, 1);
  *solution = (ClewSolution){
      .solver = solver,
      .status = run->status,
      .steps = run->steps,
      .visited = run->steps - run->backtracks - run->repeats + run->method->walks,
      .backtracks = run->backtracks,
      .length = shape.length,
      .bends = shape.bends,
      .cost = clew_cost_to_double(clew_terrain_cost_of_path(maze->grid, path, TRUE)),
      .path = path,
      .seconds = seconds,
  };
  memcpy(solution->bias, shape.bias, sizeof shape.bias);
  return solution;
}

void clew_solution_free(ClewSolution *solution) {
  g_array_unref(solution->path);
  g_free(solution);
}
