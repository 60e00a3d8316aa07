#include "core/random.h"
#include "maze/editing/shapes.h"

#include <string.h>

#define SIDE 40

typedef struct {
  guint8 cells[SIDE][SIDE];
} Sheet;

/* Takes the shape, and counts how often it covers each cell. */
static Sheet draw(GArray *shape) {
  Sheet sheet = {0};
  for (guint i = 0; i < shape->len; i++) {
    ClewRect rect = g_array_index(shape, ClewRect, i);
    for (int y = rect.y; y < rect.y + rect.height; y++)
      for (int x = rect.x; x < rect.x + rect.width; x++)
        sheet.cells[y][x]++;
  }
  g_array_unref(shape);
  return sheet;
}

static void assert_same(Sheet a, Sheet b) {
  g_assert_cmpmem(&a, sizeof a, &b, sizeof b);
}

static ClewPoint random_point(ClewRandom *random) {
  int x = 5 + (int)clew_random_below(random, SIDE - 10);
  return (ClewPoint){x, 5 + (int)clew_random_below(random, SIDE - 10)};
}

static void test_thin_line(void) {
  ClewRandom random = {1};
  for (int round = 0; round < 2000; round++) {
    ClewPoint from = random_point(&random);
    ClewPoint to = random_point(&random);
    Sheet sheet = draw(clew_shape_line(from, to, 1));
    assert_same(sheet, draw(clew_shape_line(to, from, 1)));

    /* Straight moves along it lead to its end, close to the true line, and use up its cells. */
    ClewPoint span = {to.x - from.x, to.y - from.y};
    for (ClewPoint at = from;;) {
      g_assert_cmpint(sheet.cells[at.y][at.x], ==, 1);
      sheet.cells[at.y][at.x] = 0;
      int off = (at.x - from.x) * span.y - (at.y - from.y) * span.x;
      g_assert_cmpint(2 * ABS(off), <=, ABS(span.x) + ABS(span.y));
      if (clew_point_equal(at, to))
        break;
      int x = at.x + (span.x < 0 ? -1 : 1);
      at = sheet.cells[at.y][x] ? (ClewPoint){x, at.y}
                                : (ClewPoint){at.x, at.y + (span.y < 0 ? -1 : 1)};
    }
    assert_same(sheet, (Sheet){0});
  }
}

static void test_thick_line(void) {
  ClewRandom random = {2};
  for (int round = 0; round < 500; round++) {
    ClewPoint from = random_point(&random);
    ClewPoint to = round % 10 == 0 ? from : random_point(&random);
    int brush = 2 + round % 7;
    Sheet thin = draw(clew_shape_line(from, to, 1));
    Sheet stamped = {0};
    for (int y = 0; y < SIDE; y++)
      for (int x = 0; x < SIDE; x++)
        for (int row = 0; thin.cells[y][x] && row < brush; row++)
          memset(&stamped.cells[y - (brush - 1) / 2 + row][x - (brush - 1) / 2], 1, brush);
    assert_same(draw(clew_shape_line(from, to, brush)), stamped);
  }
}

static void test_straight_line_is_one_rect(void) {
  g_autoptr(GArray) shape = clew_shape_line((ClewPoint){-4, 9000}, (ClewPoint){-4, -10}, 3);
  ClewRect expected = {-5, -11, 3, 9013};
  g_assert_cmpmem(shape->data, shape->len * sizeof(ClewRect), &expected, sizeof expected);
}

static void test_rectangles(void) {
  ClewRandom random = {3};
  for (int round = 0; round < 500; round++) {
    ClewPoint from = random_point(&random);
    ClewPoint to = random_point(&random);
    int brush = 1 + round % 5;
    Sheet outline = draw(clew_shape_outline(from, to, brush));
    Sheet filled = draw(clew_shape_filled(from, to));
    for (int y = 0; y < SIDE; y++) {
      for (int x = 0; x < SIDE; x++) {
        int depth_x = MIN(x - MIN(from.x, to.x), MAX(from.x, to.x) - x);
        int depth_y = MIN(y - MIN(from.y, to.y), MAX(from.y, to.y) - y);
        int depth = MIN(depth_x, depth_y);
        g_assert_cmpint(filled.cells[y][x], ==, depth >= 0);
        g_assert_cmpint(outline.cells[y][x], ==, depth >= 0 && depth < brush);
      }
    }
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/shapes/thin-line", test_thin_line);
  g_test_add_func("/shapes/thick-line", test_thick_line);
  g_test_add_func("/shapes/straight-line-is-one-rect", test_straight_line_is_one_rect);
  g_test_add_func("/shapes/rectangles", test_rectangles);
  return g_test_run();
}
