#pragma once

#include "maze/solvers/run.h"

/* The open and closed sets of a best-first search, in four bytes a cell.
 *
 * A cell's label is the index of an entry. An open cell has an entry of its own. All unseen cells
 * share one whose g is infinite, and the closed ones share nine, one for each value of their links,
 * whose g is 0. So one comparison tells whether a new way to any cell is an improvement.
 *
 * The open entries form a calendar queue: a ring of buckets, each a sorted list for a narrow range
 * of keys. The order is exact, and of equal keys the newest comes first, which favours the cell
 * that is farthest along. */

#define CLEW_FRONTIER_BUCKETS 4096

enum {
  CLEW_LABEL_UNSEEN, /* Also ends every list. */
  CLEW_LABEL_CLOSED, /* Plus the links. */
  CLEW_LABEL_OPEN = CLEW_LABEL_CLOSED + 9,
};

typedef struct {
  ClewCost key, g;
  ClewCell cell;
  guint32 previous; /* The place in `next` that holds this entry. */
  guint16 x, y;
  guint32 links;
} ClewEntry;

typedef struct {
  guint32 *labels; /* By cell. */
  ClewEntry *entries;
  guint32 *next;     /* The first entry of each bucket, and then the one after each entry. */
  guint64 *occupied; /* A bit for each bucket that may hold something. */
  guint64 bucket;    /* No key is in an earlier one. It counts on past the end of the ring. */
  guint shift;       /* From a key to its bucket. */
  guint32 n_open, capacity;
  guint32 spare; /* The list of entries that are not in use. */

  /* The last cells closed, as a ring. A short search is undone from it. */
  ClewCell *closed;
  guint32 n_closed, closed_mask;
} ClewFrontier;

/* Empties a frontier, or makes a zeroed one ready. `spread` is how far above the lowest key most
 * keys lie, and only bears on speed. */
void clew_frontier_reset(ClewFrontier *frontier, const ClewRun *run, ClewCost spread);
void clew_frontier_clear(ClewFrontier *frontier);

/* The spread of a search that goes from neighbour to neighbour. */
ClewCost clew_frontier_spread_of_moves(const ClewRun *run);

/* By value, so that a loop's copy of the frontier can stay in registers. */
ClewFrontier clew_frontier_grow(ClewFrontier frontier, guint32 capacity);

/* Extends `path` from a cell that was reached back to where the search began. */
void clew_frontier_follow(const ClewFrontier *frontier, const ClewRun *run, ClewCell cell,
                          GArray *path);

CLEW_INLINE ClewPoint clew_entry_point(const ClewEntry *entry) {
  return (ClewPoint){entry->x, entry->y};
}

CLEW_INLINE const ClewEntry *clew_frontier_entry(const ClewFrontier *frontier, ClewCell cell) {
  return &frontier->entries[frontier->labels[cell]];
}

CLEW_INLINE gboolean clew_frontier_is_closed(const ClewFrontier *frontier, ClewCell cell) {
  return frontier->labels[cell] - CLEW_LABEL_CLOSED < CLEW_LABEL_OPEN - CLEW_LABEL_CLOSED;
}

/* Makes room to open the eight neighbours of a cell. */
CLEW_INLINE void clew_frontier_reserve(ClewFrontier *frontier) {
  if (G_UNLIKELY(frontier->n_open + CLEW_LABEL_OPEN + 8 > frontier->capacity))
    *frontier = clew_frontier_grow(*frontier, 2 * frontier->capacity);
}

CLEW_INLINE guint32 *clew_frontier_after(const ClewFrontier *frontier, gsize index) {
  return &frontier->next[CLEW_FRONTIER_BUCKETS + index];
}

CLEW_INLINE void clew_frontier_unlink(ClewFrontier *frontier, guint32 index) {
  guint32 previous = frontier->entries[index].previous;
  guint32 after = *clew_frontier_after(frontier, index);
  frontier->next[previous] = after;
  frontier->entries[after].previous = previous;
}

/* Opens a cell that is not closed, or moves it if it is open already. */
CLEW_INLINE void clew_frontier_put(ClewFrontier *frontier, ClewCell cell, ClewPoint point,
                                   ClewCost g, ClewCost key, guint links) {
  guint32 index = frontier->labels[cell];
  if (index == CLEW_LABEL_UNSEEN) {
    index = frontier->labels[cell] = frontier->spare;
    frontier->spare = *clew_frontier_after(frontier, index);
    frontier->n_open++;
  } else {
    clew_frontier_unlink(frontier, index);
  }

  guint64 bucket = key >> frontier->shift;
  guint32 place = bucket % CLEW_FRONTIER_BUCKETS;
  frontier->bucket = MIN(frontier->bucket, bucket);
  frontier->occupied[place / 64] |= (guint64)1 << place % 64;
  guint32 after = frontier->next[place];
  while (G_UNLIKELY(frontier->entries[after].key < key)) {
    place = CLEW_FRONTIER_BUCKETS + after;
    after = frontier->next[place];
  }
  frontier->entries[index] = (ClewEntry){key, g, cell, place, point.x, point.y, links};
  frontier->entries[after].previous = CLEW_FRONTIER_BUCKETS + index;
  *clew_frontier_after(frontier, index) = after;
  frontier->next[place] = index;
}

/* The index of the entry with the lowest key. There must be one. */
CLEW_INLINE guint32 clew_frontier_first(ClewFrontier *frontier) {
  for (;;) {
    guint32 place = frontier->bucket % CLEW_FRONTIER_BUCKETS;
    guint32 index = frontier->next[place];
    if (frontier->entries[index].key >> frontier->shift == frontier->bucket)
      return index;

    /* The bucket is empty, or holds only keys for a later turn of the ring. */
    frontier->occupied[place / 64] &= ~((guint64)(index == CLEW_LABEL_UNSEEN) << place % 64);
    guint64 ahead = frontier->occupied[place / 64] & ~(guint64)1 << place % 64;
    guint64 word = frontier->bucket / 64;
    while (ahead == 0)
      ahead = frontier->occupied[++word % (CLEW_FRONTIER_BUCKETS / 64)];
    frontier->bucket = 64 * word + __builtin_ctzll(ahead);
  }
}

CLEW_INLINE ClewCost clew_frontier_lowest_key(ClewFrontier *frontier) {
  return frontier->entries[clew_frontier_first(frontier)].key;
}

/* Closes the cell with the lowest key. */
CLEW_INLINE ClewEntry clew_frontier_take(ClewFrontier *frontier) {
  guint32 index = clew_frontier_first(frontier);
  ClewEntry entry = frontier->entries[index];
  clew_frontier_unlink(frontier, index);
  *clew_frontier_after(frontier, index) = frontier->spare;
  frontier->spare = index;
  frontier->n_open--;
  frontier->labels[entry.cell] = CLEW_LABEL_CLOSED + entry.links;
  frontier->closed[frontier->n_closed++ & frontier->closed_mask] = entry.cell;
  return entry;
}

/* Ends a phase if `key` was the last below the next whole number. */
CLEW_INLINE void clew_frontier_note_contour(ClewFrontier *frontier, ClewCost key,
                                            ClewJournal *journal) {
  if (journal != NULL && frontier->n_open > 0 &&
      clew_frontier_lowest_key(frontier) / CLEW_COST_STRAIGHT > key / CLEW_COST_STRAIGHT)
    clew_journal_milestone(journal, CLEW_MILESTONE_PHASE);
}
