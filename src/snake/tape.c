#include "snake/tape.h"

#include <string.h>

/* Enough for a U-turn and one more. Any more, and the snake would seem to lag behind the keys. */
#define MAX_TURNS 3

struct ClewSnakeTape {
  GByteArray *moves; /* ClewDirection */
  ClewDirection turns[MAX_TURNS];
  guint n_turns;
};

ClewSnakeTape *clew_snake_tape_new(void) {
  ClewSnakeTape *tape = g_rc_box_new0(ClewSnakeTape);
  tape->moves = g_byte_array_new();
  return tape;
}

ClewSnakeTape *clew_snake_tape_ref(ClewSnakeTape *tape) {
  return g_rc_box_acquire(tape);
}

static void clear_tape(gpointer data) {
  ClewSnakeTape *tape = data;
  g_byte_array_unref(tape->moves);
}

void clew_snake_tape_unref(ClewSnakeTape *tape) {
  g_rc_box_release_full(tape, clear_tape);
}

ClewSnakeTape *clew_snake_tape_copy(const ClewSnakeTape *tape) {
  ClewSnakeTape *copy = clew_snake_tape_new();
  g_byte_array_append(copy->moves, tape->moves->data, tape->moves->len);
  return copy;
}

void clew_snake_tape_steer(ClewSnakeTape *tape, ClewDirection direction) {
  g_return_if_fail(direction <= CLEW_WEST);

  gboolean repeated = tape->n_turns > 0 && tape->turns[tape->n_turns - 1] == direction;
  if (!repeated && tape->n_turns < MAX_TURNS)
    tape->turns[tape->n_turns++] = direction;
}

guint64 clew_snake_tape_count_moves(const ClewSnakeTape *tape) {
  return tape->moves->len;
}

void clew_snake_tape_cut(ClewSnakeTape *tape, guint64 tick) {
  g_byte_array_set_size(tape->moves, MIN(tick, tape->moves->len));
  tape->n_turns = 0;
}

/* For a game that begins with no key: the direction that leaves the most time to press one. */
static ClewDirection face_longest_run(const ClewPosition *position) {
  ClewDirection best = CLEW_NORTH;
  guint longest = 0;
  for (ClewDirection direction = 0; direction < 4; direction++) {
    int offset = clew_grid_offset(position->grid, direction);
    guint run = 0;
    for (ClewCell cell = clew_position_head(position) + offset; position->vacant[cell] != CLEW_WALL;
         cell += offset)
      run++;
    if (run > longest) {
      longest = run;
      best = direction;
    }
  }
  return best;
}

static ClewDirection take_turn(ClewSnakeTape *tape) {
  ClewDirection turn = tape->turns[0];
  memmove(tape->turns, tape->turns + 1, --tape->n_turns * sizeof *tape->turns);
  return turn;
}

static ClewDirection decide(ClewSnakeTape *tape, const ClewPosition *position) {
  if (tape->moves->len == 0)
    return tape->n_turns > 0 ? take_turn(tape) : face_longest_run(position);

  ClewDirection heading = tape->moves->data[tape->moves->len - 1];
  while (tape->n_turns > 0) {
    ClewDirection turn = take_turn(tape);
    if (turn != heading && (turn != clew_direction_opposite(heading) || position->length == 1))
      return turn;
  }
  return heading;
}

ClewDirection clew_snake_tape_play(ClewSnakeTape *tape, guint64 tick,
                                   const ClewPosition *position) {
  if (tick < tape->moves->len)
    return tape->moves->data[tick];
  guint8 move = decide(tape, position);
  g_byte_array_append(tape->moves, &move, 1);
  return move;
}
