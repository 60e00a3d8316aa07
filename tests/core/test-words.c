#include "core/csv.h"
#include "core/readout.h"

#include <math.h>
#include <string.h>

static void test_csv_text(void) {
  static const char *const cases[][2] = {
      {"", "\n"},
      {"迷宫 one", "迷宫 one\n"},
      {"a,b", "\"a,b\"\n"},
      {"a;b", "\"a;b\"\n"},
      {"two\nlines", "\"two\nlines\"\n"},
      {"a \"b\"", "\"a \"\"b\"\"\"\n"},
      {"=1+2", "'=1+2\n"},
      {"@a,b", "\"'@a,b\"\n"},
  };
  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GString) csv = g_string_new(NULL);
    clew_csv_add_text(csv, cases[i][0]);
    clew_csv_end_row(csv);
    g_assert_cmpstr(csv->str, ==, cases[i][1]);
  }
}

static void test_csv_numbers(void) {
  g_autoptr(GString) csv = g_string_new(NULL);
  clew_csv_add_count(csv, G_MAXUINT64);
  clew_csv_add_number(csv, NAN);
  clew_csv_add_number(csv, -1234.5);
  clew_csv_end_row(csv);
  clew_csv_add_number(csv, 0.1 + 0.2);
  clew_csv_end_row(csv);
  g_assert_cmpstr(csv->str, ==, "18446744073709551615,,-1234.5\n0.3\n");
}

static void assert_digits(guint64 number, const char *text) {
  ClewDigits digits = clew_digits(number);
  g_assert_cmpstr(digits.text, ==, text);
}

static void test_digits(void) {
  assert_digits(0, "0");
  assert_digits(999, "999");
  assert_digits(1000, "1,000");
  assert_digits(12003040, "12,003,040");
  assert_digits(G_MAXUINT64, "18,446,744,073,709,551,615");
}

static void test_figures(void) {
  ClewReadout readout = {0};
  clew_readout_add_count(&readout, "Steps", 1500);
  clew_readout_add(&readout, "Filled", "%d%%", 12);
  g_assert_cmpuint(readout.n_figures, ==, 2);
  g_assert_cmpstr(readout.figures[0].text, ==, "1,500");
  g_assert_cmpstr(readout.figures[1].label, ==, "Filled");
  g_assert_cmpstr(readout.figures[1].text, ==, "12%");
}

static void test_long_headline_is_cut_between_characters(void) {
  g_autoptr(GString) text = g_string_new(NULL);
  for (int i = 0; i < 100; i++)
    g_string_append(text, "迷");
  for (int shift = 0; shift < 3; shift++) {
    ClewReadout readout = {0};
    clew_readout_set_headline(&readout, "%*s%s", shift, "", text->str);
    clew_readout_add(&readout, "Figure", "%*s%s", shift, "", text->str);
    g_assert_true(g_utf8_validate(readout.headline, -1, NULL));
    g_assert_true(g_utf8_validate(readout.figures[0].text, -1, NULL));
    g_assert_cmpuint(strlen(readout.headline), >=, sizeof readout.headline - 3);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/csv/text", test_csv_text);
  g_test_add_func("/csv/numbers", test_csv_numbers);
  g_test_add_func("/readout/digits", test_digits);
  g_test_add_func("/readout/figures", test_figures);
  g_test_add_func("/readout/long-headline", test_long_headline_is_cut_between_characters);
  return g_test_run();
}
