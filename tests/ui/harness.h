#pragma once

#include "ui/window.h"

/* The real application inside a test program, which turns the main loop itself. */
GtkApplication *harness_start(void);

void harness_act(gpointer window, const char *action, const char *target);
/* Turns the main loop for that long, or until it has nothing to do if that is later. */
void harness_turn(gint64 microseconds);
