#pragma once

#include "core/frame.h"
#include "render/snake/figures.h"

/* In cells. The gap that is left lets the eye follow the body on a full board. */
#define CLEW_SNAKE_BODY_WIDTH 0.7

/* All of the snake but its head. */
void clew_paint_snake_body(const ClewView *view, const ClewFrame *frame,
                           const ClewSnakeColours *colours);
