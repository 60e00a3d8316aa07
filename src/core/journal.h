#pragma once

#include "core/frame.h"
#include "core/inline.h"

/* Enough for a million ticks or more. What is older is reached by running again from the start. */
#define CLEW_JOURNAL_BYTES ((gsize)64 << 20)

/* Stands in place of a word's index where a tick begins. Its flip is that of the focus. */
#define CLEW_JOURNAL_TICK G_MAXUINT32

/* Old value XOR new value, so that one entry both makes a change and takes it back. */
typedef struct {
  guint32 word, flip;
} ClewChange;

/* A frame, and a ring of the latest changes that led to it. Activities write to it with the
 * clew_journal_* calls below. Each does nothing for a NULL journal, and so vanishes from a loop
 * that is compiled for a silent run. */
typedef struct {
  ClewFrame frame;
  ClewChange *changes;
  gsize mask;     /* The ring's capacity - 1. */
  guint64 end;    /* Changes ever written. */
  guint64 undone; /* How many of the last ones the frame is behind. */
} ClewJournal;

/* `bytes` is a power of two. */
void clew_journal_init(ClewJournal *journal, const ClewGrid *grid, guint planes, gsize bytes);
void clew_journal_clear(ClewJournal *journal);

/* Takes back `ticks` ticks. Returns FALSE, leaving the frame unusable, if they were dropped. */
gboolean clew_journal_undo(ClewJournal *journal, guint64 ticks);

/* Plays up to `ticks` undone ticks again. */
void clew_journal_redo(ClewJournal *journal, guint64 ticks);

CLEW_INLINE void clew_journal_write(ClewJournal *journal, guint32 word, guint32 value) {
  guint32 *place = &journal->frame.words[word];
  journal->changes[journal->end++ & journal->mask] = (ClewChange){word, *place ^ value};
  *place = value;
}

/* Begins a tick. Every change up to the next call belongs to it. */
CLEW_INLINE void clew_journal_tick(ClewJournal *journal, ClewCell focus) {
  if (journal == NULL)
    return;
  journal->changes[journal->end++ & journal->mask] =
      (ClewChange){CLEW_JOURNAL_TICK, journal->frame.focus ^ focus};
  journal->frame.focus = focus;
  journal->frame.tick++;
}

/* `index` is plane * grid->size + cell. */
CLEW_INLINE void clew_journal_mark(ClewJournal *journal, guint32 index, ClewMark mark) {
  if (journal != NULL)
    clew_journal_write(journal, CLEW_COUNTER_WORDS + index, mark);
}

/* Changes a mark's kind and keeps the rest of it. */
CLEW_INLINE void clew_journal_mark_as(ClewJournal *journal, guint32 index, guint kind) {
  if (journal != NULL)
    clew_journal_mark(journal, index, clew_mark_with_kind(journal->frame.marks[index], kind));
}

CLEW_INLINE void clew_journal_count(ClewJournal *journal, guint counter, guint64 value) {
  if (journal == NULL)
    return;
  if (journal->frame.words[2 * counter] != (guint32)value)
    clew_journal_write(journal, 2 * counter, (guint32)value);
  if (G_UNLIKELY(journal->frame.words[2 * counter + 1] != value >> 32))
    clew_journal_write(journal, 2 * counter + 1, (guint32)(value >> 32));
}

/* Says that the present tick completes a phase or a chapter. */
CLEW_INLINE void clew_journal_milestone(ClewJournal *journal, ClewMilestone milestone) {
  if (journal != NULL)
    clew_journal_count(journal, milestone, clew_frame_counter(&journal->frame, milestone) + 1);
}

/* Says that `cell` may soon be marked and reached. It only bears on speed. */
CLEW_INLINE void clew_journal_fetch(const ClewJournal *journal, ClewCell cell) {
  if (journal == NULL)
    return;
  __builtin_prefetch(&journal->frame.marks[cell]);
  __builtin_prefetch(&journal->frame.reached[cell]);
}

/* Notes the present tick as the one that reached `cell`, unless an earlier one did. */
CLEW_INLINE void clew_journal_reach(ClewJournal *journal, ClewCell cell) {
  if (journal != NULL && journal->frame.reached[cell] == 0)
    journal->frame.reached[cell] = (guint32)MIN(journal->frame.tick + 1, G_MAXUINT32);
}
