#include "core/path.h"
#include "support/support.h"

static void test_border(void) {
  g_autoptr(ClewGrid) grid = clew_grid_new(3, 2, 7);
  g_assert_cmpuint(grid->size, ==, 5 * 4);
  for (ClewCell cell = 0; cell < grid->size; cell++) {
    ClewPoint point = clew_grid_point(grid, cell);
    g_assert_cmpuint(clew_grid_cell(grid, point), ==, cell);
    g_assert_cmpint(grid->costs[cell], ==, clew_grid_contains(grid, point) ? 7 : CLEW_WALL);
  }
  g_assert_cmpint(clew_grid_cost(grid, (ClewPoint){5, 0}), ==, CLEW_WALL);
}

static void test_directions(void) {
  g_autoptr(ClewGrid) grid = clew_grid_new(3, 3, CLEW_FLOOR);
  g_assert_cmpint(clew_grid_offset(grid, CLEW_NORTH_EAST), ==, -4);
  for (ClewDirection way = CLEW_NORTH; way <= CLEW_NORTH_WEST; way++)
    g_assert_cmpint(clew_grid_offset(grid, clew_direction_opposite(way)), ==,
                    -clew_grid_offset(grid, way));
}

static void test_copy_on_write(void) {
  g_autoptr(ClewGrid) original = clew_grid_new(3, 2, CLEW_FLOOR);
  guint revision = original->revision;
  g_autoptr(ClewGrid) copy = clew_grid_ref(original);
  clew_grid_make_writable(&copy);
  g_assert_true(clew_grid_equal(copy, original));
  clew_grid_row(copy, 1)[2] = CLEW_WALL;
  g_assert_false(clew_grid_equal(copy, original));
  g_assert_cmpuint(original->revision, ==, revision);
  g_assert_cmpuint(copy->revision, !=, revision);

  const ClewGrid *sole = original;
  clew_grid_make_writable(&original);
  g_assert_true(original == sole);
  g_assert_cmpuint(original->revision, !=, revision);
  g_assert_cmpuint(original->revision, !=, copy->revision);
}

static void test_scene_outlives_an_edit(void) {
  g_autoptr(ClewMaze) maze = test_maze_from_rows("S.G");
  g_autoptr(ClewScene) scene = clew_maze_make_scene(maze);
  clew_grid_make_writable(&maze->grid);
  clew_grid_row(maze->grid, 0)[1] = CLEW_WALL;
  g_assert_cmpint(clew_grid_cost(scene->grid, (ClewPoint){1, 0}), ==, CLEW_FLOOR);
  g_assert_cmpuint(scene->fixtures->len, ==, 2);
}

static void test_path(void) {
  static const ClewPoint walk[] = {{0, 0}, {1, 0}, {1, 0}, {3, 0}, {4, 1}, {5, 2}, {5, 1}, {5, 2}};
  static const ClewPoint corners[] = {{0, 0}, {3, 0}, {5, 2}, {5, 1}, {5, 2}};
  g_autoptr(GArray) path = clew_path_new();
  g_assert_cmpuint(clew_path_measure(path).length, ==, 0);
  for (guint i = 0; i < G_N_ELEMENTS(walk); i++)
    clew_path_extend(path, walk[i]);
  g_assert_cmpmem(path->data, path->len * sizeof(ClewPoint), corners, sizeof corners);

  ClewPathShape shape = clew_path_measure(path);
  ClewPathShape expected = {.length = 7, .bends = 3, .bias = {1, 5, 3, 0}};
  g_assert_cmpmem(&shape, sizeof shape, &expected, sizeof expected);
  clew_path_reverse(path);
  shape = clew_path_measure(path);
  expected = (ClewPathShape){.length = 7, .bends = 3, .bias = {3, 0, 1, 5}};
  g_assert_cmpmem(&shape, sizeof shape, &expected, sizeof expected);
}

static void test_marks(void) {
  ClewMark mark = clew_mark_with_kind(clew_mark(31, 9, 1234), 6);
  g_assert_cmpuint(clew_mark_kind(mark), ==, 6);
  g_assert_cmpuint(clew_mark_links(mark), ==, 9);
  g_assert_cmpuint(clew_mark_value(mark), ==, 1234);
  g_assert_cmpuint(clew_mark_value(clew_mark(0, 0, (guint64)1 << 40)), ==, CLEW_MARK_MAX_VALUE);
}

/* Saved seeds depend on these. */
static void test_random_is_splitmix64(void) {
  ClewRandom random = {0};
  g_assert_cmphex(clew_random_next(&random), ==, G_GUINT64_CONSTANT(0xE220A8397B1DCDAF));
  g_assert_cmphex(clew_random_next(&random), ==, G_GUINT64_CONSTANT(0x6E789E6AA1B965F4));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/grid/border", test_border);
  g_test_add_func("/grid/directions", test_directions);
  g_test_add_func("/grid/copy-on-write", test_copy_on_write);
  g_test_add_func("/grid/scene-outlives-an-edit", test_scene_outlives_an_edit);
  g_test_add_func("/grid/path", test_path);
  g_test_add_func("/grid/marks", test_marks);
  g_test_add_func("/grid/random", test_random_is_splitmix64);
  return g_test_run();
}
