#include "maze/solvers/best-first.h"
#include "maze/solvers/marks.h"
#include "maze/solvers/methods.h"
#include "maze/solvers/stops.h"

#include <glib/gi18n.h>

/* Of all the equally short paths over open floor, jump point search follows only the one that
 * takes its sweeping moves first: the diagonal ones or, four-way, the vertical ones. A sweep looks
 * along two straight directions from each cell, and stops where one of them leads somewhere. A
 * straight jump turns only where a wall kept the sweep from getting there first. */

/* Most jumps raise f by less than this. */
#define SPREAD (64 * CLEW_COST_STRAIGHT)

typedef struct {
  ClewBestFirst search;
  ClewStops stops[4];        /* By ClewDirection. */
  guint16 *spans;            /* By jump point: the moves of the jump that led to it. */
  GArray *goals;             /* ClewCell: those that are set in the stops. */
  guint8 successors[9][256]; /* By a jump point's links and exits: the directions to jump in. */
} Jps;

CLEW_INLINE gboolean is_sweep(ClewDirection direction, gboolean diagonals) {
  return diagonals ? direction >= CLEW_NORTH_EAST : direction % 2 == 0;
}

/* One of the two directions in which a sweep looks. */
CLEW_INLINE ClewDirection look_of(ClewDirection sweep, guint which, gboolean diagonals) {
  return (diagonals ? sweep + which : CLEW_EAST + 2 * which) % 4;
}

static guint find_successors(ClewDirection heading, guint exits, gboolean diagonals) {
  if (is_sweep(heading, diagonals))
    return 1 << heading | 1 << look_of(heading, 0, diagonals) | 1 << look_of(heading, 1, diagonals);
  guint sides = clew_stops_forced_sides(heading, exits);
  guint right = sides >> (heading + 1) % 4 & 1;
  guint left = sides >> (heading + 3) % 4 & 1;
  return 1 << heading | sides | right << (CLEW_NORTH_EAST + heading) |
         left << (CLEW_NORTH_EAST + (heading + 3) % 4);
}

static void prepare(Jps *self) {
  ClewRun *run = &self->search.run;
  clew_run_map_exits(run);
  for (guint direction = 0; direction < 4; direction++)
    clew_stops_init(&self->stops[direction], run, direction);
  self->spans = g_new(guint16, run->grid->size);
  self->goals = g_array_new(FALSE, FALSE, sizeof(ClewCell));

  guint directions = run->diagonals ? 8 : 4;
  for (guint exits = 0; exits < 256; exits++) {
    guint allowed = exits & ((1 << directions) - 1);
    self->successors[CLEW_MAZE_NO_PARENT][exits] = allowed;
    for (guint heading = 0; heading < directions; heading++)
      self->successors[clew_links_behind(heading)][exits] =
          allowed & find_successors(heading, exits, run->diagonals);
  }
}

static void set_goals(Jps *self, gboolean are_goals) {
  for (guint i = 0; i < self->goals->len; i++)
    for (guint direction = 0; direction < 4; direction++)
      clew_stops_set_goal(&self->stops[direction], &self->search.run,
                          g_array_index(self->goals, ClewCell, i), are_goals);
}

static void start(ClewRun *run, ClewJournal *journal) {
  Jps *self = (Jps *)run;
  if (self->goals == NULL)
    prepare(self);
  set_goals(self, FALSE);
  g_array_set_size(self->goals, 0);
  g_array_append_vals(self->goals, run->goals.cells->data, run->goals.cells->len);
  set_goals(self, TRUE);

  ClewPoint origin = clew_grid_point(run->grid, run->start);
  clew_frontier_reset(&self->search.frontier, run, clew_frontier_shift(SPREAD, run->diagonals));
  clew_frontier_seed(&self->search.frontier, run, run->start,
                     clew_goals_estimate(&run->goals, origin, run->diagonals));
  clew_journal_mark(journal, run->start, clew_mark(CLEW_MAZE_JUMP_OPEN, CLEW_MAZE_NO_PARENT, 0));
}

/* The moves to the next jump point in a straight direction, or 0 if a wall comes first. */
CLEW_INLINE int jump(const Jps *self, ClewCell cell, gsize position, ClewDirection direction) {
  const ClewRun *run = &self->search.run;
  int moves = clew_stops_scan(&self->stops[direction], position);
  return moves * (run->exits[cell + moves * run->offsets[direction]] != 0);
}

/* The same for a sweep. */
CLEW_INLINE int sweep(const Jps *self, const ClewEntry *from, ClewDirection direction,
                      gboolean diagonals) {
  const ClewRun *run = &self->search.run;
  ClewDirection looks[2];
  gsize positions[2];
  gssize offsets[2];
  for (guint i = 0; i < 2; i++) {
    looks[i] = look_of(direction, i, diagonals);
    positions[i] = clew_stops_position(&self->stops[looks[i]], clew_stance_point(from->stance));
    offsets[i] = clew_stops_offset(&self->stops[looks[i]], clew_direction_delta(direction));
  }

  ClewCell cell = from->cell;
  for (int moves = 1; run->exits[cell] >> direction & 1; moves++) {
    cell += run->offsets[direction];
    positions[0] += offsets[0];
    positions[1] += offsets[1];
    if (jump(self, cell, positions[0], looks[0]) | jump(self, cell, positions[1], looks[1]) |
        clew_goals_contain(&run->goals, cell))
      return moves;
  }
  return 0;
}

CLEW_INLINE void expand(const Jps *self, ClewFrontier *frontier, const ClewEntry *here,
                        ClewJournal *journal, gboolean diagonals) {
  const ClewRun *run = &self->search.run;
  ClewPoint origin = clew_stance_point(here->stance);
  for (guint ways = self->successors[clew_stance_links(here->stance)][run->exits[here->cell]];
       ways != 0;) {
    ClewDirection direction = clew_directions_take(&ways);
    int moves = is_sweep(direction, diagonals)
                    ? sweep(self, here, direction, diagonals)
                    : jump(self, here->cell, clew_stops_position(&self->stops[direction], origin),
                           direction);
    /* With no moves this is the cell itself, which is closed. */
    ClewCell next = here->cell + moves * run->offsets[direction];
    ClewCost g = here->g + moves * clew_cost_of_move(direction);
    if (g >= clew_frontier_entry(frontier, next)->g)
      continue;
    ClewStance stance = clew_stance_move(here->stance, direction, moves);
    clew_frontier_put(frontier, next, stance, g,
                      g + clew_goals_estimate(&run->goals, clew_stance_point(stance), diagonals));
    self->spans[next] = moves;
    clew_journal_mark(journal, next,
                      clew_mark(CLEW_MAZE_JUMP_OPEN, clew_stance_links(stance), moves));
    clew_journal_reach(journal, next);
  }
}

CLEW_INLINE void search(Jps *self, guint64 ticks, ClewJournal *journal, gboolean diagonals) {
  ClewRun *run = &self->search.run;
  ClewFrontier frontier = self->search.frontier;
  for (; ticks > 0 && frontier.n_open > 0; ticks--) {
    ClewEntry here = clew_frontier_take(&frontier);
    clew_journal_tick(journal, here.cell);
    clew_journal_mark_as(journal, here.cell, CLEW_MAZE_JUMP_CLOSED);
    if (clew_goals_contain(&run->goals, here.cell)) {
      clew_run_end(run, CLEW_STATUS_SOLVED, here.cell);
      break;
    }
    clew_frontier_reserve(&frontier);
    expand(self, &frontier, &here, journal, diagonals);
    clew_frontier_note_contour(&frontier, here.key, journal);
  }
  clew_best_first_pause(&self->search, frontier);
}

CLEW_DEFINE_ADVANCE(advance_four_way, search, FALSE)
CLEW_DEFINE_ADVANCE(advance_eight_way, search, TRUE)

static void advance(ClewRun *run, guint64 ticks, ClewJournal *journal) {
  (run->diagonals ? advance_eight_way : advance_four_way)(run, ticks, journal);
}

static void find_path(const ClewRun *run, GArray *path) {
  const Jps *self = (const Jps *)run;
  for (ClewCell cell = run->end; cell != run->start;) {
    clew_path_extend(path, clew_grid_point(run->grid, cell));
    guint links = clew_frontier_links(&self->search.frontier, cell);
    cell += self->spans[cell] * run->offsets[links - 1];
  }
  clew_path_extend(path, clew_grid_point(run->grid, run->start));
  clew_path_reverse(path);
}

static void clear(ClewRun *run) {
  Jps *self = (Jps *)run;
  clew_best_first_clear(run);
  for (guint direction = 0; direction < 4; direction++)
    clew_stops_clear(&self->stops[direction]);
  g_free(self->spans);
  g_clear_pointer(&self->goals, g_array_unref);
}

static const ClewLegendItem legend[] = {{CLEW_MAZE_JUMP_OPEN, N_("Open jump point")},
                                        {CLEW_MAZE_JUMP_CLOSED, N_("Closed jump point")},
                                        {0}};

const ClewMethod clew_jps_method = {
    .size = sizeof(Jps),
    .start = start,
    .advance = advance,
    .find_path = find_path,
    .clear = clear,
    .trace = clew_marks_trace,
    .describe = clew_marks_describe_f,
    .legend = legend,
    .phase = N_("Contour"),
};
