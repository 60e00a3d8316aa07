#include "core/error.h"
#include "core/file.h"
#include "core/text.h"
#include "support/support.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

static void assert_holds(const char *path, const char *text) {
  g_autoptr(GBytes) bytes = clew_file_read(path, NULL);
  g_assert_nonnull(bytes);
  g_assert_cmpmem(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), text, strlen(text));
}

static void assert_blames(const GError *error, const char *path, const char *cause) {
  g_assert_error(error, CLEW_ERROR, CLEW_ERROR_FILE);
  g_assert_true(g_str_has_prefix(error->message, path));
  g_assert_nonnull(strstr(error->message, cause));
}

static void test_write_keeps_link_and_mode(void) {
  g_autofree char *path = test_write_file("real", "old");
  g_autofree char *link = g_strconcat(path, "-link", NULL);
  g_assert_no_errno(g_chmod(path, 0600));
  g_assert_no_errno(symlink(path, link));
  g_assert_true(clew_file_write(link, "new", 3, NULL));
  assert_holds(path, "new");
  GStatBuf status;
  g_assert_no_errno(g_stat(path, &status));
  g_assert_cmpint(status.st_mode & 0777, ==, 0600);
}

static void test_failed_write_keeps_the_old_file(void) {
  g_autofree char *path = test_write_file("precious", "old");
  struct rlimit usual;
  g_assert_no_errno(getrlimit(RLIMIT_FSIZE, &usual));
  signal(SIGXFSZ, SIG_IGN);
  g_assert_no_errno(setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, usual.rlim_max}));
  g_autoptr(GError) error = NULL;
  gboolean written = clew_file_write(path, "far too long", 12, &error);
  g_assert_no_errno(setrlimit(RLIMIT_FSIZE, &usual));

  g_assert_false(written);
  g_assert_error(error, CLEW_ERROR, CLEW_ERROR_FILE);
  assert_holds(path, "old");
  g_autoptr(GDir) folder = g_dir_open(g_get_user_cache_dir(), 0, NULL);
  g_assert_cmpstr(g_dir_read_name(folder), ==, "precious");
  g_assert_null(g_dir_read_name(folder));
}

static void test_errors_name_file_and_cause(void) {
  g_autofree char *file = test_write_file("file", "");
  g_autofree char *missing = g_build_filename(file, "below", NULL);
  const char *folder = g_get_user_cache_dir();
  g_autoptr(GError) error = NULL;
  g_assert_null(clew_file_read(missing, &error));
  assert_blames(error, missing, "no such file");
  g_clear_error(&error);
  g_assert_null(clew_file_read(folder, &error));
  assert_blames(error, folder, "This is a folder");
  g_clear_error(&error);
  g_assert_false(clew_file_write(missing, "", 0, &error));
  assert_blames(error, missing, "no such file");
}

/* Each line as "number:text|", or the error's message. */
static void assert_splits(const char *text, const char *expected) {
  g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
  g_autoptr(GError) error = NULL;
  g_autoptr(GArray) lines = clew_text_split(bytes, &error);
  g_autoptr(GString) result = g_string_new(error != NULL ? error->message : NULL);
  for (guint i = 0; lines != NULL && i < lines->len; i++) {
    ClewLine line = g_array_index(lines, ClewLine, i);
    g_string_append_printf(result, "%u:%.*s|", line.number, (int)line.length, line.start);
  }
  g_assert_cmpstr(result->str, ==, expected);
}

static void test_lines(void) {
  assert_splits("x\ny", "1:x|2:y|");
  assert_splits("\xEF\xBB\xBFx\r\ny\r\n", "1:x|2:y|");
  assert_splits("x\ry\r", "1:x|2:y|");
  assert_splits("\n \n x \n\ny\n\t\n", "3: x |4:|5:y|");
  assert_splits("", "The file is empty.");
  assert_splits("\xEF\xBB\xBF \n", "The file is empty.");
  assert_splits(
      "\xFF\xFEx",
      "Line 1, column 1: The file is not UTF-8 text. If it is text, save it again as UTF-8.");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func("/file/link-and-mode", test_write_keeps_link_and_mode);
  g_test_add_func("/file/failed-write", test_failed_write_keeps_the_old_file);
  g_test_add_func("/file/errors", test_errors_name_file_and_cause);
  g_test_add_func("/text/lines", test_lines);
  return g_test_run();
}
