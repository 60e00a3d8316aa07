#include "ui/board/board-step.h"

#include <string.h>

#define N_LISTS 3

/* `length` parts at `start` stand in place of `other`. */
typedef struct {
  guint start, length;
  GArray *other;
} Splice;

struct ClewBoardStep {
  int width, height;
  guint layers;
  Splice splices[N_LISTS];
};

static GArray *list_of(const ClewBoard *board, int index) {
  return index == 0 ? board->chips : index == 1 ? board->pads : board->joins;
}

static GArray *copy_parts(const GArray *parts, guint start, guint length) {
  GArray *copy = g_array_sized_new(FALSE, FALSE, sizeof(ClewPart), length);
  return length > 0 ? g_array_append_vals(copy, clew_part_at(parts, start), length) : copy;
}

static gboolean same_part(const GArray *a, guint i, const GArray *b, guint j) {
  return memcmp(clew_part_at(a, i), clew_part_at(b, j), sizeof(ClewPart)) == 0;
}

static Splice find_splice(const GArray *before, const GArray *after) {
  guint common = MIN(before->len, after->len);
  guint head = 0;
  guint tail = 0;
  while (head < common && same_part(before, head, after, head))
    head++;
  while (head + tail < common &&
         same_part(before, before->len - 1 - tail, after, after->len - 1 - tail))
    tail++;
  return (Splice){head, after->len - head - tail,
                  copy_parts(before, head, before->len - head - tail)};
}

ClewBoardStep *clew_board_step_new(const ClewBoard *before, const ClewBoard *after) {
  if (clew_board_equal(before, after))
    return NULL;
  ClewBoardStep *step = g_new(ClewBoardStep, 1);
  *step = (ClewBoardStep){before->width, before->height, before->layers};
  for (int i = 0; i < N_LISTS; i++)
    step->splices[i] = find_splice(list_of(before, i), list_of(after, i));
  return step;
}

void clew_board_step_free(ClewBoardStep *step) {
  for (int i = 0; i < N_LISTS; i++)
    g_array_unref(step->splices[i].other);
  g_free(step);
}

void clew_board_step_toggle(ClewBoardStep *step, ClewBoard *board) {
  ClewBoardStep back = {board->width, board->height, board->layers};
  board->width = step->width;
  board->height = step->height;
  board->layers = step->layers;
  for (int i = 0; i < N_LISTS; i++) {
    Splice splice = step->splices[i];
    GArray *parts = list_of(board, i);
    back.splices[i] =
        (Splice){splice.start, splice.other->len, copy_parts(parts, splice.start, splice.length)};
    if (splice.length > 0)
      g_array_remove_range(parts, splice.start, splice.length);
    g_array_insert_vals(parts, splice.start, splice.other->data, splice.other->len);
    g_array_unref(splice.other);
  }
  *step = back;
}
