#pragma once

#include "ui/page.h"

#define CLEW_TYPE_GENERATE_DIALOG (clew_generate_dialog_get_type())
G_DECLARE_FINAL_TYPE(ClewGenerateDialog, clew_generate_dialog, CLEW, GENERATE_DIALOG, GtkWindow)

/* It opens as it was last left on that Maze page. */
void clew_generate_dialog_show(ClewPage *page);
