#include "core/journal.h"

#include "core/pages.h"

void clew_journal_init(ClewJournal *journal, const ClewGrid *grid, guint planes, gsize bytes) {
  gsize capacity = bytes / sizeof(ClewChange);
  g_assert(capacity > 0 && (capacity & (capacity - 1)) == 0);

  *journal = (ClewJournal){.changes = clew_prefer_huge_pages(g_malloc(bytes), bytes),
                           .mask = capacity - 1};
  clew_frame_init(&journal->frame, grid, planes);
}

void clew_journal_clear(ClewJournal *journal) {
  clew_frame_clear(&journal->frame);
  g_clear_pointer(&journal->changes, g_free);
}

gboolean clew_journal_undo(ClewJournal *journal, guint64 ticks) {
  ClewFrame *frame = &journal->frame;
  guint64 kept = MIN(journal->end, journal->mask + 1);
  while (ticks > 0 && journal->undone < kept) {
    ClewChange change = journal->changes[(journal->end - ++journal->undone) & journal->mask];
    if (change.word == CLEW_JOURNAL_TICK) {
      frame->focus ^= change.flip;
      frame->tick--;
      ticks--;
    } else {
      frame->words[change.word] ^= change.flip;
    }
  }
  return ticks == 0;
}

void clew_journal_redo(ClewJournal *journal, guint64 ticks) {
  ClewFrame *frame = &journal->frame;
  for (; journal->undone > 0; journal->undone--) {
    ClewChange change = journal->changes[(journal->end - journal->undone) & journal->mask];
    if (change.word != CLEW_JOURNAL_TICK) {
      frame->words[change.word] ^= change.flip;
    } else if (ticks-- > 0) {
      frame->focus ^= change.flip;
      frame->tick++;
    } else {
      return;
    }
  }
}
