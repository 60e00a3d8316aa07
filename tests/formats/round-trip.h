#pragma once

#include "maze/formats/formats.h"

/* Writes the maze and reads it back. The description of the loss must name every difference
 * between the two, and nothing else. */
void test_assert_round_trip(const ClewMaze *maze, ClewFormat format);
