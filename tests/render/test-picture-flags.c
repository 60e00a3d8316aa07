#include "render/picture.h"

#define MAZE "#######\n#S..#G#\n#.#...#\n#######\n"

static TestImage *solve_to_png(const char *flag, const char *value) {
  g_autofree char *maze = test_write_file("maze.txt", MAZE);
  g_autofree char *png = test_output_path("out.png");
  g_autoptr(TestRun) run =
      test_run_cli("solve", maze, "--png", png, "--cell", "10", "--no-caption", flag, value, NULL);
  g_assert_cmpint(run->status, ==, 0);
  return cairo_image_surface_create_from_png(png);
}

static void test_what_is_shown(void) {
  const ClewPalette *light = clew_palette_get(FALSE);
  g_autoptr(TestImage) explored = solve_to_png(NULL, NULL);
  g_assert_cmpint(cairo_image_surface_get_width(explored), ==, 70);
  g_assert_cmpint(cairo_image_surface_get_height(explored), ==, 40);
  g_assert_cmphex(test_pixel(explored, 25, 15), ==, light->path);
  g_assert_cmphex(test_pixel(explored, 15, 25), !=, light->floor);

  g_autoptr(TestImage) path = solve_to_png("--show", "path");
  g_assert_cmphex(test_pixel(path, 25, 15), ==, light->path);
  g_assert_cmphex(test_pixel(path, 15, 25), ==, light->floor);
  g_autoptr(TestImage) maze = solve_to_png("--show", "maze");
  g_assert_cmphex(test_pixel(maze, 25, 15), ==, light->floor);
  g_autoptr(TestImage) early = solve_to_png("--step", "1");
  g_assert_cmphex(test_pixel(early, 45, 25), ==, light->floor);
  g_autoptr(TestImage) dark = solve_to_png("--dark", NULL);
  g_assert_cmphex(test_pixel(dark, 5, 5), ==, clew_palette_get(TRUE)->wall);
}

static void test_several_formats(void) {
  static const char *const beginnings[] = {"\x89PNG", "<?xml", "%PDF", "GIF89a"};
  g_autofree char *maze = test_write_file("maze.txt", MAZE);
  g_auto(GStrv) paths = g_new0(char *, 5);
  for (int i = 0; i < 4; i++)
    paths[i] = test_output_path((char[]){(char)('a' + i), '\0'});
  g_autoptr(TestRun) run =
      test_run_cli("solve", maze, "--png", paths[0], "--svg", paths[1], "--pdf", paths[2], "--gif",
                   paths[3], "--duration", "1.5", "--solution-page", NULL);
  g_assert_cmpint(run->status, ==, 0);
  for (int i = 0; i < 4; i++) {
    g_autoptr(GString) bytes = test_read(paths[i]);
    g_assert_true(g_str_has_prefix(bytes->str, beginnings[i]));
  }
}

/* The maze does not exist, so these are found before any work is done. */
static void test_bad_values(void) {
  static const char *const cases[][2] = {
      {"--cell=0", "--cell"},         {"--cell=big", "--cell"},
      {"--show=all", "--show"},       {"--step=-1", "--step"},
      {"--duration=0", "--duration"}, {"--duration=nan", "--duration"},
      {"--duration=2", "--gif"},      {"--solution-page", "--pdf"},
      {"--colour=red", "--colour"},   {"--png=no/such/folder.png", "no/such/folder.png"},
      {"--svg=.", "folder"},          {"--gif=", "file name"},
  };
  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(TestRun) run = test_run_cli("solve", "absent.maze", cases[i][0], NULL);
    g_assert_cmpint(run->status, ==, 2);
    g_assert_nonnull(strstr(run->err, cases[i][1]));
    g_assert_null(strstr(run->err, "absent.maze"));
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func("/picture-flags/what-is-shown", test_what_is_shown);
  g_test_add_func("/picture-flags/several-formats", test_several_formats);
  g_test_add_func("/picture-flags/bad-values", test_bad_values);
  return g_test_run();
}
