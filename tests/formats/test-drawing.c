/* Drawings, and with them what all grids share: titles, size lines and gaps. */

#include "formats/expect.h"

static const TestReading readings[] = {
    {"plain", "####\n#S3#\n#.G#", "####/#S3#/#.G#"},
    {"other-letters", "a.e\nF#b", "S.G/G#G"},
    {"blocks", "████\n█s g", "####/#S.G"},
    {"odd-spaces", "#\u00A0#\n#\u3000S", "#.#/#.S"},
    {"full-width", "＃＃＃\nＳ．Ｇ", "###/S.G"},
    {"short-rows", "####\n#\n S", "####/#.../.S.."},
    {"blank-row", "##\n\nSG", "##/../SG", "Blank lines inside"},
    {"code-fence", "```text\n#S\n#G\n```", "#S/#G"},
    {"only-letters", "SG", "SG"},
    {"only-costs", "23\n45", "23/45"},

    {"title", "My first maze\n\n#S\n#G", "#S/#G", "The title “My first maze” was skipped."},
    {"title-of-mark-letters", "Maze 3\n#S\n#G", "#S/#G", "Maze 3"},
    {"title-as-comment", "# Level 10\n#S\n#G", "#S/#G", "Level 10"},
    {"title-in-chinese", "迷宫\n#S\n#G", "#S/#G", "迷宫"},
    {"title-like-a-header", "Bounded\n#S\n#G", "#S/#G", "Bounded"},
    {"titles", "Maze\n====\nby me\n#S\n#G", "#S/#G", "“Maze” and 2 more lines"},
    {"title-of-unmarked", "Maze\n##\n##", "##/##", "Maze"},

    {"size", "3 2\n#S#\n#G#", "#S#/#G#"},
    {"size-turned", "2 3\n#S#\n#G#", "#S#/#G#"},
    {"size-with-x", "3x2\n\n#S#\n#G#", "#S#/#G#"},
    {"size-with-ones", "10 1\nS........G", "S........G"},
    {"title-then-size", "Maze\n2,2\n#S\n#G", "#S/#G", "Maze"},
    {"size-then-title", "2 2\nMaze\n#S\n#G", "#S/#G", "Maze"},
    {"costs-like-a-size", "5 7\n#S#\n#G#", "5.7/#S#/#G#"},
    {"costs-like-a-size-alone", "5 7", "5.7"},
    {"one-number", "3\n#S#\n#G#", "3../#S#/#G#", "not as a size"},

    {"two-gaps", "###.#\n....#\n#####", "###S#/G...#/#####"},
    {"gaps-in-reading-order", "####\n...#\n#...\n####", "####/S..#/#..G/####"},
    {"gaps-in-corners", ".###\n#..#\n###.", "S###/#..#/###G"},
    {"wide-gaps", "#...###\n#.....#\n###...#", "#.S.###/#.....#/###.G.#"},
    {"one-gap", "#..#\n#..#\n####", "#..#/#..#/####"},
    {"three-gaps", "#.#.#\n#...#\n#.###", "#.#.#/#...#/#.###"},
    {"no-outer-wall", ".#.\n...\n.#.", ".#./.../.#."},
    {"gaps-and-a-mark", "#.#\n#S#\n#.#", "#.#/#S#/#.#"},
    {"terrain-in-a-gap", "#5#\n#.#\n#.#", "#5#/#.#/#.#"},
    {NULL},
};

static const TestRefusal refusals[] = {
    {"typo", "####\n█S?G", "Line 2, column 3: “?” has no meaning"},
    {"typo-in-first-row", "##x#\n#SG#", "Line 1, column 3: “x”"},
    {"typo-next-to-a-mark", "Sx\n.G", "Line 1, column 2: “x”"},
    {"typo-that-is-a-digit", "##1#\n#SG#\n####", "Line 1, column 3: “1”"},
    {"typo-that-is-a-percent", "%###\n#SG#\n####", "Line 1, column 1: “%”"},
    {"invisible", "####\n#S\u200BG", "“<U+200B>”"},
    {"tab", "#####\n#\tSG#\n#####", "Line 2, column 2: A tab"},
    {"two-starts", "\n\nS.\n.A", "Line 4, column 2: “A” is a second start"},
    {"wrong-size", "5 7\n#S###\n#G###", "Line 1, column 1: This line gives the size as 5 by 7"},
    {"text-below", "#S\n#G\nThe end", "Line 3, column 1"},
    {NULL},
};

static void test_fragments(void) {
  static const char *const fragments[][2] = {
      {".\n", "."},
      {"#", "#"},
      {"7\n", "7"},
      {"g", "G"},
      {"#.#\n#.#\n#.#\n", "#.#/#.#/#.#"},
      {"1,0,1\n1,0,1\n1,0,1", "#.#/#.#/#.#"},
  };
  for (guint i = 0; i < G_N_ELEMENTS(fragments); i++) {
    g_autoptr(ClewMaze) maze = clew_maze_parse_fragment(fragments[i][0], NULL);
    test_assert_rows(maze, fragments[i][1]);
  }
  g_autoptr(GError) error = NULL;
  g_assert_null(clew_maze_parse_fragment("Something else that was copied", &error));
  test_assert_contains(error->message, "not a maze");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  test_add_readings(CLEW_FORMAT_DRAWING, readings);
  test_add_refusals("drawing", refusals);
  g_test_add_func("/drawing/fragments", test_fragments);
  return g_test_run();
}
