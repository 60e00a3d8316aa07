/* What marks add to their cells' colour: lines, dots and numbers. */
#include "render/line.h"
#include "render/maze/parts.h"
#include "render/numerals.h"

void clew_maze_paint_details(const ClewMazePainting *painting) {
}

void clew_maze_paint_numbers(const ClewMazePainting *painting) {
}
