/* Files that are no maze, too large, or long enough to be cancelled. */

#include "core/error.h"
#include "formats/expect.h"

#define NO_MAZE "This is not a maze in any format"

static const TestRefusal strangers[] = {
    {"empty", "", "empty"},
    {"blank", "\xEF\xBB\xBF \r\n\u00A0\n", "empty"},
    {"binary",
     "\x7F"
     "ELF\2\1\xFF",
     "not UTF-8"},
    {"word", "Hello", NO_MAZE},
    {"word-of-marks", "bee", NO_MAZE},
    {"checksum", "8e27fa3b", NO_MAZE},
    {"prose", "Dear class,\n\nplease bring a maze.\nThank you.", NO_MAZE},
    {"prose-ending-in-dots", "And so it goes on\n...", NO_MAZE},
    {"list-of-numbers", "Marks\n7\n8", NO_MAZE},
    {"markdown", "# Mazes\n\n###\n\nA maze has walls.\n## More\nAnd floor.", NO_MAZE},
    {"shell", "########\n# Build it\n########\nmake all\nmake check", NO_MAZE},
    {"c", "#include <stdio.h>\nint main(void) {\n  puts(\"maze\");\n  return 0;\n}", NO_MAZE},
    {"matlab", "%%%%%%%%\n% Solve it\n%%%%%%%%\nx = solve(y);\nplot(x);", NO_MAZE},
    {"json", "{\"name\": \"maze\", \"walls\": true}", "JSON object"},
    {"json-lines", "{\n  \"name\": \"maze\",\n  \"size\": 1\n}", "JSON object"},
    {"json-empty", "{}", "at least one row"},
    {"html", "<html>\n<body>maze</body>\n</html>", NO_MAZE},
    {"table", "name,age\nAda,36\nAlan,41", NO_MAZE},
    {"measurements", "1.5,20\n2.5,30", "Numbers other than"},
    {"boxed-table", "+------+\n| name |\n+------+", "Line 2, column 3"},
    {"board", "B 10 10\nP 2 2\nJ 2 2 7 7\nE", "circuit board"},
    {"board-of-drawing-characters", "b 22 33", "circuit board"},
    {"scenario", "version 1\n0\ta b.map\t49\t49\t1\t11\t1\t12\t1.5", "Moving AI scenario"},
    {"zip", "PK\3\4\x14", "ZIP archive"},
    {"gzip", "\x1F\x8B\x08", "compressed"},
    {"pdf", "%PDF-1.7\n%%%%\n%%EOF", "PDF document"},
    {"rich-text", "{\\rtf1 ###}", "rich text"},
    {NULL},
};

/* A text with `count` times its middle part. */
typedef struct {
  const char *head, *part, *tail;
} Pattern;

static GBytes *repeat(Pattern pattern, guint count) {
  GString *text = g_string_new(pattern.head);
  for (guint i = 0; i < count; i++)
    g_string_append(text, pattern.part);
  return g_string_free_to_bytes(g_string_append(text, pattern.tail));
}

static void test_sides(void) {
  static const Pattern patterns[] = {
      {"clew maze 1\nmap\n", ".", ""},
      {"clew maze 1\nmap\n", ".\n", ""},
      {"", "█", ""},
      {"", "#\n", ""},
      {"", "1,", ""},
      {"", "1\n", ""},
      {"", "%", ""},
      {"[", "[1,0],", "]"},
  };
  for (guint i = 0; i < G_N_ELEMENTS(patterns); i++) {
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) largest = repeat(patterns[i], CLEW_GRID_MAX_SIDE);
    g_autoptr(ClewMaze) maze = clew_maze_parse(largest, NULL, NULL, &error);
    g_assert_no_error(error);
    g_assert_cmpint(MAX(maze->grid->width, maze->grid->height), ==, CLEW_GRID_MAX_SIDE);

    g_autoptr(GBytes) larger = repeat(patterns[i], CLEW_GRID_MAX_SIDE + 1);
    g_assert_null(clew_maze_parse(larger, NULL, NULL, &error));
    g_assert_error(error, CLEW_ERROR, CLEW_ERROR_LIMIT);
  }
}

static void test_wide_posts(void) {
  g_autofree char *wall = g_strnfill(CLEW_GRID_MAX_SIDE - 1, '-');
  g_autofree char *text = g_strdup_printf("+-+\n|\n+%s+", wall);
  g_autoptr(GError) error = NULL;
  g_assert_null(test_parse(text, NULL, &error));
  g_assert_error(error, CLEW_ERROR, CLEW_ERROR_LIMIT);
}

typedef struct {
  GCancellable *cancellable;
  double fraction;
} Watcher;

static void cancel_half_way(double fraction, gpointer data) {
  Watcher *watcher = data;
  g_assert_cmpfloat(fraction, >=, watcher->fraction);
  watcher->fraction = fraction;
  if (fraction > 0.5)
    g_cancellable_cancel(watcher->cancellable);
}

static void test_cancel(void) {
  static const Pattern patterns[] = {
      {"clew maze 1\nmap\n", "#.\n", ""},
      {"2 1000\n", "#.\n", ""},
      {"[", "[1,0],", "]"},
      {"", "%.\n", ""},
      {"+-+\n", "| |\n+-+\n", ""},
      {"type octile\nheight 1000\nwidth 1\nmap\n", "@\n", ""},
      {"bounded\n", "Rock location=(0, 0)\n", ""},
  };
  for (guint i = 0; i < G_N_ELEMENTS(patterns); i++) {
    g_autoptr(GBytes) text = repeat(patterns[i], 1000);
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    Watcher watcher = {cancellable};
    ClewProgress progress = {cancellable, cancel_half_way, &watcher};
    g_autoptr(GError) error = NULL;
    g_assert_null(clew_maze_parse(text, NULL, &progress, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    g_assert_cmpfloat(watcher.fraction, <, 0.6);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  test_add_refusals("strangers", strangers);
  g_test_add_func("/limits/sides", test_sides);
  g_test_add_func("/limits/wide-posts", test_wide_posts);
  g_test_add_func("/limits/cancel", test_cancel);
  return g_test_run();
}
