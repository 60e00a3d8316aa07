#include "core/startup.h"

#include "config.h"

#include <glib/gi18n.h>
#include <locale.h>

char *clew_uninstalled_dir(const char *name) {
  g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
  if (program == NULL)
    return NULL;
  /* Both programs are built two levels below the top of the build tree. */
  g_autofree char *top = g_canonicalize_filename("../../..", program);
  g_autofree char *proof = g_build_filename(top, "meson-private", NULL);
  return g_file_test(proof, G_FILE_TEST_IS_DIR) ? g_build_filename(top, name, NULL) : NULL;
}

void clew_locale_init(void) {
  g_autofree char *built = clew_uninstalled_dir("po");
  setlocale(LC_ALL, "");
  bindtextdomain(GETTEXT_PACKAGE, built != NULL ? built : CLEW_LOCALEDIR);
  bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
  textdomain(GETTEXT_PACKAGE);
}
