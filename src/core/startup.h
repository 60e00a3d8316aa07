#pragma once

#include <glib.h>

/* Selects the user's language. Call it first in main(). */
void clew_locale_init(void);

/* The directory `name` of the build tree that the program runs from, or NULL once installed. */
char *clew_uninstalled_dir(const char *name);
/* `path`, which is absolute or starts from the directory of the program. */
char *clew_installed_dir(const char *path);
