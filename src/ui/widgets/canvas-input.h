#pragma once

#include "ui/widgets/canvas.h"

/* Turns the pointer, the wheel, pinches and keys on a canvas into strokes, zooms and pans. */
void clew_canvas_add_input(ClewCanvas *canvas);
