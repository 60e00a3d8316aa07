#include "core/startup.h"

#include "config.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <string.h>

static char *find_program(void) {
  return g_file_read_link("/proc/self/exe", NULL);
}

char *clew_uninstalled_dir(const char *name) {
  g_autofree char *program = find_program();
  if (program == NULL)
    return NULL;
  /* Tests lie deeper in the build tree than the two programs do. */
  for (char *slash; (slash = strrchr(program, '/')) != NULL && slash != program;) {
    *slash = '\0';
    g_autofree char *proof = g_build_filename(program, "meson-private", NULL);
    if (g_file_test(proof, G_FILE_TEST_IS_DIR))
      return g_build_filename(program, name, NULL);
  }
  return NULL;
}

char *clew_installed_dir(const char *path) {
  g_autofree char *program = find_program();
  g_autofree char *folder = g_path_get_dirname(program != NULL ? program : CLEW_BINDIR "/clew");
  return g_canonicalize_filename(path, folder);
}

void clew_locale_init(void) {
  g_autofree char *built = clew_uninstalled_dir("po");
  setlocale(LC_ALL, "");
  bindtextdomain(GETTEXT_PACKAGE, built != NULL ? built : CLEW_LOCALEDIR);
  bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
  textdomain(GETTEXT_PACKAGE);
}
