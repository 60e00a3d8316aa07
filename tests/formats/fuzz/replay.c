/* Stands in for libFuzzer: runs a fuzz target on every file of a directory, as a test each. */

#include "formats/fuzz/fuzz.h"

#include <glib.h>

static void replay(gconstpointer path) {
  g_autoptr(GError) error = NULL;
  g_autofree char *contents = NULL;
  gsize size = 0;
  g_file_get_contents(path, &contents, &size, &error);
  g_assert_no_error(error);
  /* Without the NUL at the end, so that a sanitizer sees a read past the input. */
  g_autofree guint8 *exact = g_memdup2(contents, size);
  g_assert_cmpint(LLVMFuzzerTestOneInput(exact, size), ==, 0);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_assert_cmpint(argc, ==, 2);
  g_autoptr(GError) error = NULL;
  g_autoptr(GDir) directory = g_dir_open(argv[1], 0, &error);
  g_assert_no_error(error);

  guint cases = 0;
  for (const char *name; (name = g_dir_read_name(directory)) != NULL; cases++) {
    g_autofree char *test_path = g_strconcat("/replay/", name, NULL);
    g_test_add_data_func_full(test_path, g_build_filename(argv[1], name, NULL), replay, g_free);
  }
  g_assert_cmpuint(cases, >, 0);
  return g_test_run();
}
