#include "snake-support.h"

#include <string.h>

static void test_json(void) {
  g_autoptr(TestRun) run = test_run_cli("snake", "--size", "6x5", "--games", "3", "--seed", "40",
                                        "--log", "--json", NULL);
  g_assert_cmpint(run->status, ==, 0);
  g_autoptr(JsonObject) object = test_run_json(run);
  g_assert_cmpstr(json_object_get_string_member(object, "pilot"), ==, "fill");
  g_assert_cmpint(json_object_get_int_member(object, "wins"), ==, 3);

  double sum = 0;
  JsonArray *games = json_object_get_array_member(object, "games");
  g_assert_cmpuint(json_array_get_length(games), ==, 3);
  for (guint i = 0; i < 3; i++) {
    g_autoptr(ClewActivity) activity = test_snake_new("fill", 6, 5, 40 + i);
    ClewSnakeScore score = test_snake_finish(activity);
    JsonObject *game = json_array_get_object_element(games, i);
    g_assert_cmpint(json_object_get_int_member(game, "seed"), ==, 40 + i);
    g_assert_cmpstr(json_object_get_string_member(game, "status"), ==, "won");
    g_assert_cmpint(json_object_get_int_member(game, "length"), ==, 30);
    g_assert_cmpint(json_object_get_int_member(game, "moves"), ==, score.moves);
    g_assert_cmpint(json_object_get_int_member(game, "expanded"), ==, score.expanded);
    g_assert_cmpuint(strspn(json_object_get_string_member(game, "log"), "NESW"), ==, score.moves);
    sum += (double)score.moves;
  }
  g_assert_cmpfloat_with_epsilon(json_object_get_double_member(object, "mean_moves"), sum / 3,
                                 1e-9);
}

static TestRun *run_on_threads(const char *jobs) {
  return test_run_cli("snake", "--size", "8x8", "--pilot", "bfs,astar,safe,cycle,fill", "--games",
                      "12", "--log", "--json", "--jobs", jobs, NULL);
}

static void test_jobs(void) {
  g_autoptr(TestRun) one = run_on_threads("1");
  g_autoptr(TestRun) many = run_on_threads("7");
  g_autoptr(JsonObject) object = test_run_json(one);
  g_assert_cmpuint(json_array_get_length(json_object_get_array_member(object, "results")), ==, 5);
  g_assert_cmpstr(one->out, ==, many->out);
}

static void test_summary(void) {
  g_autoptr(TestRun) one = test_run_cli("snake", "--size", "4x4", NULL);
  g_assert_true(g_str_has_prefix(one->out, "Fill: Filled the board in "));
  g_autoptr(TestRun) many =
      test_run_cli("snake", "--size", "9x9", "--pilot", "astar", "--games", "5", NULL);
  g_assert_cmpint(many->status, ==, 0);
  g_assert_true(g_str_has_prefix(many->out, "A*: 0 won, 5 lost, 0 stalled"));
}

static void test_maze(void) {
  g_autofree char *path =
      test_write_file("rooms.txt", "#######\n#S....#\n#..#..#\n#....G#\n#######\n");
  g_autoptr(TestRun) run = test_run_cli("snake", "--maze", path, "--json", NULL);
  g_autoptr(JsonObject) object = test_run_json(run);
  g_assert_cmpint(json_object_get_int_member(object, "cells"), ==, 14);
  g_assert_nonnull(strstr(run->err, "needs an empty board"));
}

static void test_pictures(void) {
  g_autofree char *png = test_write_file("race.png", "");
  g_autofree char *gif = test_write_file("race.gif", "");
  g_autoptr(TestRun) run =
      test_run_cli("snake", "--size", "4x4", "--pilot", "bfs, fill", "--cell", "8", "--no-caption",
                   "--duration", "1", "--png", png, "--gif", gif, NULL);
  g_assert_cmpint(run->status, ==, 0);
  g_autofree char *picture = NULL;
  g_autofree char *film = NULL;
  g_assert_true(g_file_get_contents(png, &picture, NULL, NULL) &&
                g_file_get_contents(gif, &film, NULL, NULL));
  g_assert_true(g_str_has_prefix(picture, "\x89PNG"));
  g_assert_true(g_str_has_prefix(film, "GIF89a"));
}

static void test_refusals(void) {
  const char *const cases[][3] = {
      {"--size=1x9", "--log", "too small"},         {"--size=9x500", "--log", "at most 128 × 128"},
      {"--size=big", "--log", "--size takes"},      {"--size=4x4", "--maze=maze.txt", "not both"},
      {"--maze=absent.txt", "--log", "absent.txt"}, {"--pilot=bfs,dfs", "--log", "no pilot “dfs”"},
      {"--pilot=", "--log", "no pilot “”"},         {"--games=0", "--log", "--games takes"},
      {"--seed=-1", "--log", "--seed takes"},       {"--jobs=0", "--log", "--jobs takes"},
  };
  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(TestRun) run = test_run_cli("snake", cases[i][0], cases[i][1], NULL);
    g_assert_cmpint(run->status, ==, 2);
    g_assert_cmpstr(run->out, ==, "");
    g_assert_nonnull(strstr(run->err, cases[i][2]));
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func("/snake/cli/json", test_json);
  g_test_add_func("/snake/cli/jobs", test_jobs);
  g_test_add_func("/snake/cli/summary", test_summary);
  g_test_add_func("/snake/cli/maze", test_maze);
  g_test_add_func("/snake/cli/pictures", test_pictures);
  g_test_add_func("/snake/cli/refusals", test_refusals);
  return g_test_run();
}
