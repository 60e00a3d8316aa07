#include "support/support.h"

#include <string.h>

#define BOARD "B 7 4\nC 3 0 3 1\nP 6 0\nJ 1 1 5 1\nJ 0 3 6 3\nE\n"

static void test_text(void) {
  g_autofree char *path = test_write_file("a.board", BOARD);
  g_autoptr(TestRun) run = test_run_cli("route", path, "--router", "lee", "--text", NULL);
  g_assert_cmpint(run->status, ==, 0);
  g_assert_true(g_str_has_prefix(run->out, "---*--#\n-a-*-a-\n-AAAAA-\nbBBBBBb\n"));
  g_assert_nonnull(strstr(run->out, "routed 2 of 2 joins"));
}

static void test_layers_and_status(void) {
  g_autofree char *path = test_write_file("a.board", "B 3 3\nJ 0 1 2 1\nJ 1 0 1 2\n");
  g_autoptr(TestRun) flat = test_run_cli("route", path, NULL);
  g_assert_cmpint(flat->status, ==, 1);
  g_assert_nonnull(strstr(flat->out, "Not routed: line"));

  g_autoptr(TestRun) run = test_run_cli("route", path, "--layers", "2", "--json", NULL);
  g_autoptr(JsonObject) result = test_run_json(run);
  g_assert_cmpint(run->status, ==, 0);
  g_assert_cmpstr(json_object_get_string_member(result, "router"), ==, "negotiated");
  g_assert_cmpint(json_object_get_int_member(result, "length"), ==, 4);

  g_autofree char *routes = test_write_file("a.json", run->out);
  g_autoptr(TestRun) passed = test_run_cli("verify", path, routes, NULL);
  g_autoptr(TestRun) failed = test_run_cli("verify", path, routes, "--layers", "1", NULL);
  g_assert_cmpint(passed->status, ==, 0);
  g_assert_cmpint(failed->status, ==, 1);
}

static void test_several_routers(void) {
  g_autofree char *path = test_write_file("a.board", BOARD);
  g_autoptr(TestRun) run = test_run_cli("route", path, "--routers", "all", "--json", NULL);
  g_autoptr(JsonObject) result = test_run_json(run);
  g_assert_cmpuint(json_array_get_length(json_object_get_array_member(result, "results")), ==, 3);

  g_autoptr(TestRun) typed =
      test_run_cli("route", path, "--routers", "Lee, negotiated,", "--json", NULL);
  g_autoptr(JsonObject) two = test_run_json(typed);
  g_assert_cmpuint(json_array_get_length(json_object_get_array_member(two, "results")), ==, 2);

  static const char *const wrong[] = {"--router=lea", "--router=", "--routers=,",
                                      "--router=lee,negotiated", "--layers=9"};
  for (guint i = 0; i < G_N_ELEMENTS(wrong); i++) {
    g_autoptr(TestRun) refused = test_run_cli("route", path, wrong[i], NULL);
    g_assert_cmpint(refused->status, ==, 2);
    g_assert_cmpstr(refused->out, ==, "");
  }
}

static void test_faulty_board(void) {
  g_autofree char *path =
      test_write_file("a.board", "B 9 9\nC 1 1 4 4\nJ 1 2\nC 4 4 6 6\nP 9 9\nJ 0 0 2 2\nX\n");
  g_autoptr(TestRun) refused = test_run_cli("route", path, NULL);
  g_assert_cmpint(refused->status, ==, 2);
  g_assert_true(g_pattern_match_simple("*a.board*Line 3:*", refused->err));

  g_autoptr(TestRun) run = test_run_cli("verify", path, "--json", NULL);
  g_autoptr(JsonObject) result = test_run_json(run);
  JsonArray *faults = json_object_get_array_member(result, "faults");
  static const char *const kinds[] = {"malformed", "overlap", "off-board", "walled-in",
                                      "malformed"};
  g_assert_cmpint(run->status, ==, 1);
  g_assert_cmpuint(json_array_get_length(faults), ==, G_N_ELEMENTS(kinds));
  for (guint i = 0; i < G_N_ELEMENTS(kinds); i++) {
    JsonObject *fault = json_array_get_object_element(faults, i);
    g_assert_cmpstr(json_object_get_string_member(fault, "kind"), ==, kinds[i]);
    g_assert_cmpint(json_object_get_int_member(fault, "line"), ==, 3 + i);
  }
}

static void assert_verdict(const char *json, int status) {
  g_autofree char *board = test_write_file("a.board", "B 3 1\nJ 0 0 2 0\n");
  g_autofree char *routes = test_write_file("a.json", json);
  g_autoptr(TestRun) run = test_run_cli("verify", board, routes, NULL);
  g_assert_cmpint(run->status, ==, status);
  g_assert_cmpint(strstr(run->err, "a.json") != NULL, ==, status == 2);
}

#define ROUTES(path) "{\"joins\": [{\"routed\": true, \"path\": " path "}]}"

static void test_odd_routes(void) {
  assert_verdict("\xEF\xBB\xBF" ROUTES("[[0, 0, 0],\r\n[2.0, 0, 0]]") "\r\n", 0);
  assert_verdict(ROUTES("[[0, 0, 0], [1000000000, 0, -5]]"), 1);
  assert_verdict("{\"joins\": []}", 1);
  static const char *const unreadable[] = {
      "",
      "null",
      "[1]",
      "{\"joins\": 3}",
      "{\"joins\": [null]}",
      "{\"joins\": [{\"routed\": true",
      "{\"layers\": 99, \"joins\": []}",
      ROUTES("null"),
      ROUTES("[[0, 0]]"),
      ROUTES("[[0, 0, null]]"),
      ROUTES("[[0.5, 0, \"0\"]]"),
      ROUTES("[[1e300, 0, 0]]"),
  };
  for (guint i = 0; i < G_N_ELEMENTS(unreadable); i++)
    assert_verdict(unreadable[i], 2);
  g_autofree char *deep = g_strnfill(500000, '[');
  assert_verdict(deep, 2);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func("/route-cli/text", test_text);
  g_test_add_func("/route-cli/layers-and-status", test_layers_and_status);
  g_test_add_func("/route-cli/several-routers", test_several_routers);
  g_test_add_func("/route-cli/faulty-board", test_faulty_board);
  g_test_add_func("/route-cli/odd-routes", test_odd_routes);
  return g_test_run();
}
