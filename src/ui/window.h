#pragma once

#include "ui/page.h"

#define CLEW_TYPE_WINDOW (clew_window_get_type())
G_DECLARE_FINAL_TYPE(ClewWindow, clew_window, CLEW, WINDOW, GtkApplicationWindow)

ClewWindow *clew_window_new(GtkApplication *application);

/* "maze", "board" or "snake". NULL for any other. */
ClewPage *clew_window_get_page(ClewWindow *self, const char *id);
void clew_window_show_page(ClewWindow *self, ClewPage *page);
