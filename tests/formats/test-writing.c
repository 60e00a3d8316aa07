#include "formats/expect.h"
#include "support/support.h"

#define RANDOM_MAZES 150

static void assert_all_round_trips(const ClewMaze *maze) {
  for (ClewFormat format = CLEW_FORMAT_NATIVE; format <= CLEW_FORMAT_MOVING_AI; format++)
    test_assert_round_trip(maze, format);

  g_autoptr(GBytes) drawing = clew_maze_write(maze, CLEW_FORMAT_DRAWING);
  g_autofree char *clipboard =
      g_strndup(g_bytes_get_data(drawing, NULL), g_bytes_get_size(drawing));
  g_autoptr(ClewMaze) pasted = clew_maze_parse_fragment(clipboard, NULL);
  g_autofree char *rows = g_strdelimit(g_strchomp(g_strdup(clipboard)), "\n", '/');
  test_assert_rows(maze, rows);
  test_assert_rows(pasted, rows);
}

static void test_texts(void) {
  static const char *const texts[] = {
      [CLEW_FORMAT_NATIVE] = "clew maze 1\nmoves: 4\nmap\n#S3\n.G.\n",
      [CLEW_FORMAT_DRAWING] = "#S3\n.G.\n",
      [CLEW_FORMAT_MATRIX] = "1,S,0\n0,G,0\n",
      [CLEW_FORMAT_MOVING_AI] = "type octile\nheight 2\nwidth 3\nmap\n@..\n...\n",
  };
  g_autoptr(ClewMaze) maze = test_maze_from_rows("#S3/.G.");
  for (ClewFormat format = 0; format < G_N_ELEMENTS(texts); format++) {
    g_autoptr(GBytes) text = clew_maze_write(maze, format);
    g_assert_cmpmem(g_bytes_get_data(text, NULL), g_bytes_get_size(text), texts[format],
                    strlen(texts[format]));
  }
}

static void test_awkward_mazes(void) {
  static const char *const mazes[] = {
      "###/###",     ".../...",     "#.#/#.#/#.#", "#S#/#.#/#G#", "#G#/#.#/#S#", "#S#/#G#/#G#",
      "#5#/#.#/#.#", "3.2/.../...", "23/../../..", "2222/3333",   "GGGG/GGGG",   "G.3.3/G.2.2",
  };
  for (guint i = 0; i < G_N_ELEMENTS(mazes); i++) {
    g_autoptr(ClewMaze) maze = test_maze_from_rows(mazes[i]);
    assert_all_round_trips(maze);
    maze->moves = CLEW_MOVES_EIGHT;
    assert_all_round_trips(maze);
  }
}

/* Tiny texts are the easiest to take for a title, a size line or another format. */
static void test_every_tiny_maze(void) {
  static const char *const shapes[] = {"?", "??", "?/?", "???", "?/?/?", "?\?/??"};
  static const char cells[] = "#.2G";
  for (guint shape = 0; shape < G_N_ELEMENTS(shapes); shape++) {
    for (guint choice = 0;; choice++) {
      g_autofree char *rows = g_strdup(shapes[shape]);
      guint left = choice;
      for (char *at = strchr(rows, '?'); at != NULL; at = strchr(at, '?'), left /= 4)
        *at = cells[left % 4];
      if (left > 0)
        break;
      g_autoptr(ClewMaze) maze = test_maze_from_rows(rows);
      assert_all_round_trips(maze);
      if (maze->goals->len > 0) {
        maze->start = g_array_index(maze->goals, ClewPoint, 0);
        g_array_remove_index(maze->goals, 0);
        assert_all_round_trips(maze);
      }
    }
  }
}

static void test_random_mazes(void) {
  ClewRandom random = {1};
  for (guint i = 0; i < RANDOM_MAZES; i++) {
    g_autoptr(ClewMaze) maze = test_maze_random(&random, clew_random_below(&random, 2));
    if (clew_random_below(&random, 3) == 0)
      maze->start = CLEW_NOWHERE;
    if (clew_random_below(&random, 3) == 0)
      g_array_set_size(maze->goals, 0);
    if (clew_random_below(&random, 2) == 0)
      maze->moves = CLEW_MOVES_EIGHT;
    if (clew_random_below(&random, 3) == 0)
      maze->name = g_strdup("A name");
    if (clew_random_below(&random, 3) == 0)
      g_ptr_array_add(maze->other_keys, g_strdup("class: 7b"));
    assert_all_round_trips(maze);
  }
}

static void test_extensions(void) {
  ClewFormat format;
  g_assert_true(clew_format_for_path("a.b/C.CSV", &format, NULL));
  g_assert_cmpint(format, ==, CLEW_FORMAT_MATRIX);
  g_assert_false(clew_format_for_path("a.maze/b", &format, NULL));
  g_autoptr(GError) error = NULL;
  g_assert_false(clew_format_for_path("a.png", &format, &error));
  test_assert_contains(error->message, "a.png: Clew cannot write");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/writing/texts", test_texts);
  g_test_add_func("/writing/awkward-mazes", test_awkward_mazes);
  g_test_add_func("/writing/every-tiny-maze", test_every_tiny_maze);
  g_test_add_func("/writing/random-mazes", test_random_mazes);
  g_test_add_func("/writing/extensions", test_extensions);
  return g_test_run();
}
