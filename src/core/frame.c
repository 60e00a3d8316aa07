#include "core/frame.h"

#include "core/pages.h"

void clew_frame_init(ClewFrame *frame, const ClewGrid *grid, guint planes) {
  *frame = (ClewFrame){.n_words = CLEW_COUNTER_WORDS + (gsize)planes * grid->size};
  /* Zeroed pages cost nothing until they are marked, so a huge frame starts at once. */
  frame->words = clew_alloc_pages(frame->n_words * sizeof(guint32));
  frame->marks = frame->words + CLEW_COUNTER_WORDS;
  frame->reached = clew_alloc_pages(grid->size * sizeof(guint32));
}

void clew_frame_clear(ClewFrame *frame) {
  g_clear_pointer(&frame->words, g_free);
  g_clear_pointer(&frame->reached, g_free);
}
