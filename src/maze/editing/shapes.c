#include "maze/editing/shapes.h"

static GArray *shape_new(void) {
  return g_array_new(FALSE, FALSE, sizeof(ClewRect));
}

/* Rectangles are added from the top down, and one that continues the last is joined to it. */
static void shape_add(GArray *shape, ClewRect rect) {
  ClewRect *last = shape->len > 0 ? &g_array_index(shape, ClewRect, shape->len - 1) : NULL;
  if (last != NULL && last->x == rect.x && last->width == rect.width &&
      last->y + last->height == rect.y)
    last->height += rect.height;
  else
    g_array_append_val(shape, rect);
}

/* How far across a thin line has come when it steps down from `row`. The next row begins in that
 * same column, which is what makes the line four-connected. */
static int exit_column(int across, int down, int row) {
  if (row < 0)
    return 0;
  if (row >= down)
    return across;
  return (int)(((2 * (gint64)row + 1) * across + down - 1) / (2 * (gint64)down));
}

GArray *clew_shape_line(ClewPoint from, ClewPoint to, int brush) {
  g_return_val_if_fail(brush > 0, shape_new());

  ClewPoint top = from.y <= to.y ? from : to;
  ClewPoint bottom = from.y <= to.y ? to : from;
  int across = ABS(bottom.x - top.x);
  int down = bottom.y - top.y;
  int reach = (brush - 1) / 2;
  GArray *shape = shape_new();
  for (int row = 0; row < down + brush; row++) {
    int first = exit_column(across, down, row - brush);
    int last = exit_column(across, down, row);
    int left = bottom.x >= top.x ? top.x + first : top.x - last;
    shape_add(shape, (ClewRect){left - reach, top.y + row - reach, last - first + brush, 1});
  }
  return shape;
}

GArray *clew_shape_filled(ClewPoint from, ClewPoint to) {
  GArray *shape = shape_new();
  shape_add(shape, clew_rect_between(from, to));
  return shape;
}

GArray *clew_shape_outline(ClewPoint from, ClewPoint to, int brush) {
  g_return_val_if_fail(brush > 0, shape_new());

  ClewRect box = clew_rect_between(from, to);
  if (MIN(box.width, box.height) <= 2 * brush)
    return clew_shape_filled(from, to);
  int side = box.height - 2 * brush;
  GArray *shape = shape_new();
  shape_add(shape, (ClewRect){box.x, box.y, box.width, brush});
  shape_add(shape, (ClewRect){box.x, box.y + brush, brush, side});
  shape_add(shape, (ClewRect){box.x + box.width - brush, box.y + brush, brush, side});
  shape_add(shape, (ClewRect){box.x, box.y + brush + side, box.width, brush});
  return shape;
}
