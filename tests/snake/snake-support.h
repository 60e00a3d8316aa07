#pragma once

#include "snake/snake.h"
#include "support/support.h"

/* A game on an empty board, not yet started. */
ClewActivity *test_snake_new(const char *pilot, int width, int height, guint64 seed);

/* Runs a game silently to its end. */
ClewSnakeScore test_snake_finish(ClewActivity *game);
