#include "maze/solvers/frontier.h"

#define FIRST_CAPACITY 256

/* A search that closed more than one cell in so many is quicker to wipe whole. */
#define CELLS_PER_UNDO 32

ClewFrontier clew_frontier_grow(ClewFrontier frontier, guint32 capacity) {
  frontier.entries = g_renew(ClewEntry, frontier.entries, capacity);
  frontier.next = g_renew(guint32, frontier.next, CLEW_FRONTIER_BUCKETS + capacity);
  for (guint32 index = capacity; index-- > frontier.capacity;) {
    *clew_frontier_after(&frontier, index) = frontier.spare;
    frontier.spare = index;
  }
  frontier.capacity = capacity;
  return frontier;
}

static void init(ClewFrontier *frontier, const ClewRun *run) {
  guint32 size = run->grid->size;
  guint32 undo = 1U << g_bit_storage(run->never_allocates ? size : size / CELLS_PER_UNDO);
  ClewFrontier empty = {
      .labels = g_new0(guint32, size),
      .next = g_new0(guint32, CLEW_FRONTIER_BUCKETS + CLEW_LABEL_OPEN),
      .occupied = g_new0(guint64, CLEW_FRONTIER_BUCKETS / 64),
      .capacity = CLEW_LABEL_OPEN,
      .closed = g_new(ClewCell, undo),
      .closed_mask = undo - 1,
  };
  *frontier = clew_frontier_grow(empty, FIRST_CAPACITY + (run->never_allocates ? size : 0));
  frontier->entries[CLEW_LABEL_UNSEEN] = (ClewEntry){CLEW_COST_INFINITE, CLEW_COST_INFINITE};
  for (guint label = CLEW_LABEL_CLOSED; label < CLEW_LABEL_OPEN; label++)
    frontier->entries[label] = (ClewEntry){.links = label - CLEW_LABEL_CLOSED};
}

static void empty_bucket(ClewFrontier *frontier, guint place) {
  for (guint32 index = frontier->next[place]; index != CLEW_LABEL_UNSEEN;) {
    guint32 after = *clew_frontier_after(frontier, index);
    frontier->labels[frontier->entries[index].cell] = CLEW_LABEL_UNSEEN;
    *clew_frontier_after(frontier, index) = frontier->spare;
    frontier->spare = index;
    index = after;
  }
  frontier->next[place] = CLEW_LABEL_UNSEEN;
}

void clew_frontier_reset(ClewFrontier *frontier, const ClewRun *run, ClewCost spread) {
  if (frontier->labels == NULL)
    init(frontier, run);

  for (guint word = 0; word < CLEW_FRONTIER_BUCKETS / 64; word++)
    for (guint64 *bits = &frontier->occupied[word]; *bits != 0; *bits &= *bits - 1)
      empty_bucket(frontier, 64 * word + __builtin_ctzll(*bits));
  if (frontier->n_closed > frontier->closed_mask)
    frontier->labels = clew_run_renew(frontier->labels, run->grid->size * sizeof(guint32));
  else
    for (guint32 i = 0, count = frontier->n_closed; i < count; i++)
      frontier->labels[frontier->closed[i]] = CLEW_LABEL_UNSEEN;

  frontier->n_open = frontier->n_closed = 0;
  frontier->bucket = G_MAXUINT64;
  /* Without diagonals the keys are whole numbers, and narrower buckets would only stay empty. */
  ClewCost width = MAX(spread / CLEW_FRONTIER_BUCKETS, run->diagonals ? 0 : CLEW_COST_STRAIGHT / 2);
  frontier->shift = g_bit_storage(width);
}

void clew_frontier_clear(ClewFrontier *frontier) {
  g_free(frontier->labels);
  g_free(frontier->entries);
  g_free(frontier->next);
  g_free(frontier->occupied);
  g_free(frontier->closed);
}

ClewCost clew_frontier_spread_of_moves(const ClewRun *run) {
  /* The dearest move, and as much again as the estimate can rise. */
  return ((run->terrain ? CLEW_MAX_COST : CLEW_FLOOR) + 1) * CLEW_COST_DIAGONAL;
}

void clew_frontier_follow(const ClewFrontier *frontier, const ClewRun *run, ClewCell cell,
                          GArray *path) {
  guint heading = CLEW_MAZE_NO_PARENT;
  for (guint links; (links = clew_frontier_entry(frontier, cell)->links) != CLEW_MAZE_NO_PARENT;) {
    if (links != heading)
      clew_path_extend(path, clew_grid_point(run->grid, cell));
    heading = links;
    cell = clew_run_follow(run, cell, links);
  }
  clew_path_extend(path, clew_grid_point(run->grid, cell));
}
