#pragma once

#include <gtk/gtk.h>

#define CLEW_TYPE_APPLICATION (clew_application_get_type())
G_DECLARE_FINAL_TYPE(ClewApplication, clew_application, CLEW, APPLICATION, GtkApplication)

ClewApplication *clew_application_new(void);

/* Of the running application. */
GSettings *clew_get_settings(void);
