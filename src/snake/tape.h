#pragma once

#include "snake/game.h"

/* The moves alone, without the queued turns. */
ClewSnakeTape *clew_snake_tape_copy(const ClewSnakeTape *tape);

/* The move after `tick`. At the tape's end, decides it from the queued turns and records it. */
ClewDirection clew_snake_tape_play(ClewSnakeTape *tape, guint64 tick, const ClewPosition *position);
