#include "formats/expect.h"

#define ROWS "#.#/S.G"
#define PLAIN "#.#/#.."

static const TestReading readings[] = {
    {"commas", "1,0,1\nS,0,G", ROWS},
    {"semicolons", "1;0;1\na;0;f", ROWS},
    {"tabs", "1\t0\t1\nS\t0\tG", ROWS},
    {"spaces", " 1  0 1\nS 0\u00A0G", ROWS},
    {"commas-and-blanks", "1, 0,\t1\nS ,0, G", ROWS},
    {"packed", "101\nS0G", ROWS},
    {"full-width", "１，０，１\nS，0，G", ROWS},
    {"one-column", "1\n0\nS", "#/./S"},
    {"one-column-of-decimals", "1.0\n0.0", "#/."},
    {"packed-like-a-number", "1E0\n1S1", "#G./#S#"},
    {"first-row-like-a-size", "1 1\n1 0", "##/#."},
    {"size", "2 3\n101\nS0G", ROWS},
    {"size-of-ones", "1 1\n0", "."},
    {"two-gaps", "1,0,1\n1,0,1\n1,0,1", "#S#/#.#/#G#"},

    {"quoted", "\"1\",\"0\",\"1\"\n\"S\",\"0\",\"G\"", ROWS},
    {"trailing-separators", "1,0,1,,\nS,0,G,", ROWS},
    {"empty-rows", ",,\n1,0,1\n,,\n\nS,0,G\n\"\",\"\"", ROWS},
    {"empty-columns", ",,1,0,1\n,,S,0,G", ROWS},
    {"sep-line", "sep=;\n1;0;1\nS;0;G", ROWS},
    {"sheet-with-title-and-size", "Maze 2024,,\n,,\n3,2,\n1,0,1\nS,0,G", ROWS, "“Maze 2024”"},
    {"column-names", "left,middle,right\n1,0,1\nS,0,G", ROWS, "left,middle"},
    {"decimals", "1.0,0.00,1.\nS,0.0,G", ROWS},
    {"decimal-commas", "1,0;0,0;1,0\nS;0,0;G", ROWS},
    {"quoted-decimal-commas", "\"1,0\",\"0,0\",\"1,0\"\nS,\"0,0\",G", ROWS},
    {"exponents", "1.000000000000000000e+00 0.000000000000000000e+00 1E+00\nS 0 G", ROWS},
    {"sheet-of-characters", "#\t.\t#\nS\t.\tG", ROWS},

    {"java", "int[][] maze = new int[][] {{1,0,1}, // the top row\n  {1,0,0}};", PLAIN},
    {"c", "static const int maze[2][3] = {\n\t{1, 0, 1},\n\t{1, 0, 0},\n};", PLAIN},
    {"python", "my_first_maze = [[1, 0, 1],  # the top row\n        [1, 0, 0]]", PLAIN},
    {"python-tuples", "maze = ((1, 0, 1),\n(1, 0, 0))", PLAIN},
    {"python-a-number-a-line", "maze = [\n[\n1,\n0,\n1,\n],\n[\n1,\n0,\n0,\n],\n]", PLAIN},
    {"python-characters", "[['#', ' ', '#'],\n ['S', ' ', 'G']]", ROWS},
    {"python-strings", "maze = [\n    \"# #\",\n    \"S G\",\n]", ROWS},
    {"python-with-import", "import numpy as np\nm = np.array([[1, 0, 1], [1, 0, 0]])", PLAIN,
     "import numpy"},
    {"numpy-repr", "array([[1., 0., 1.],\n       [1., 0., 0.]], dtype=float32)", PLAIN},
    {"numpy-wrapped", "[[1 0\n  1]\n [1 0\n  0]]", PLAIN},
    {"matlab", "M = [1 0 1;\n     1 0 0];", PLAIN},
    {"json", "[[1,0,1],[1,0,0]]", PLAIN},
    {NULL},
};

static const TestRefusal refusals[] = {
    {"other-digit", "1,1,1\n1,2,1", "Line 2, column 3: “2” has no meaning here. Numbers other"},
    {"other-digit-in-first-row", "2,3,4\n1,0,1", "Line 1, column 1: “2”"},
    {"other-digit-packed", "111\n191", "Line 2, column 2: “9”"},
    {"fraction", "1,1\n1,0.5", "“0.5”"},
    {"negative", "1,1\n1,-1", "“-1”"},
    {"two-digits", "1,1,1\n1,10,1", "“10”"},
    {"row-and-column-numbers", ",0,1,2\n0,1,1,1\n1,1,0,1", "leave out row and column numbers"},
    {"typo-in-first-row", "1,l,1\n1,0,1", "Line 1, column 3: “l”"},
    {"short-row", "1,1,1\n1,0", "Line 2, column 1: This row has 2 cells, and the first has 3"},
    {"lost-leading-zeros", "1111\n11", "This row has 2 cells"},
    {"empty-cell", "1,1,1\n1,,1", "Line 2, column 4: There is an empty cell"},
    {"shifted-row", "1,1,\n,1,1", "Line 2, column 2: There is an empty cell"},
    {"mixed-with-drawing", "1,1,1\n1,#,1", "Line 2, column 3: “#”"},
    {"two-starts", "1,S\n1,S", "Line 2, column 3: “S” is a second start"},
    {"open-quote", "1,1\n1,\"1", "Line 2, column 3"},
    {"wrong-size", "3,3\n1,0,1\n1,0,1", "the grid below is 3 wide and 2 high"},
    {NULL},
};

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  test_add_readings(CLEW_FORMAT_MATRIX, readings);
  test_add_refusals("matrix", refusals);
  return g_test_run();
}
