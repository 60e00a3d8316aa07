#pragma once

#include "ui/documents/origin.h"
#include "ui/widgets/view.h"

#include <gtk/gtk.h>

#define CLEW_TYPE_EXPORT_DIALOG (clew_export_dialog_get_type())
G_DECLARE_FINAL_TYPE(ClewExportDialog, clew_export_dialog, CLEW, EXPORT_DIALOG, GtkWindow)

/* Offers the view's panes as they are now. `origin` may be NULL. */
void clew_export_dialog_show(GtkWidget *page, ClewView *view, const ClewOrigin *origin);
