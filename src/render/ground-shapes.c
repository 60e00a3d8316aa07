/* The ground as vectors: one shape for each colour, made of as few rectangles as come easily. */
#include "render/ground-private.h"

typedef struct {
  ClewColour colour;
  ClewRect cells;
} Patch;

/* Joins the cells of a row into runs, and each run to an equal one above it. */
static GArray *find_patches(ClewRows *rows) {
  ClewRect cells = rows->view->cells;
  GArray *patches = g_array_new(FALSE, FALSE, sizeof(Patch));
  g_autofree guint *latest = g_new0(guint, cells.width); /* By first column: an index + 1. */
  for (int y = cells.y; y < cells.y + cells.height; y++) {
    clew_rows_colour(rows, y);
    for (int x = 0, end = 0; x < cells.width; x = end) {
      ClewColour colour = rows->colours[x];
      while (end < cells.width && rows->colours[end] == colour)
        end++;
      Patch *above = latest[x] > 0 ? &g_array_index(patches, Patch, latest[x] - 1) : NULL;
      if (above != NULL && above->colour == colour && above->cells.width == end - x &&
          above->cells.y + above->cells.height == y) {
        above->cells.height++;
      } else if (colour != rows->ground->floor) {
        Patch patch = {colour, {cells.x + x, y, end - x, 1}};
        latest[x] = g_array_append_val(patches, patch)->len;
      }
    }
  }
  return patches;
}

static int compare_colours(gconstpointer a, gconstpointer b) {
  return (int)((const Patch *)a)->colour - (int)((const Patch *)b)->colour;
}

/* Rectangles that are filled together have no seams between them. */
static void fill_patches(const ClewRows *rows, const GArray *patches, gboolean walls) {
  const ClewView *view = rows->view;
  for (guint i = 0; i < patches->len; i++) {
    const Patch *patch = &g_array_index(patches, Patch, i);
    if ((patch->colour == rows->ground->wall) != walls)
      continue;
    ClewRect cells = patch->cells;
    ClewSpot from = clew_view_corner(view, (ClewPoint){cells.x, cells.y});
    ClewSpot to =
        clew_view_corner(view, (ClewPoint){cells.x + cells.width, cells.y + cells.height});
    cairo_rectangle(view->cr, from.x, from.y, to.x - from.x, to.y - from.y);
    if (i + 1 == patches->len || patch[1].colour != patch->colour) {
      clew_set_colour(view->cr, patch->colour, 1);
      cairo_fill(view->cr);
    }
  }
}

static void rule(const ClewView *view, ClewColour colour) {
  for (int x = 1; x < view->cells.width; x++) {
    cairo_move_to(view->cr, view->x + clew_view_offset(view, view->cells.x + x), 0);
    cairo_rel_line_to(view->cr, 0, view->height);
  }
  for (int y = 1; y < view->cells.height; y++) {
    cairo_move_to(view->cr, 0, view->y + clew_view_offset(view, view->cells.y + y));
    cairo_rel_line_to(view->cr, view->width, 0);
  }
  clew_set_colour(view->cr, colour, CLEW_RULE_SHARE / 256.0);
  cairo_set_line_width(view->cr, 1);
  cairo_stroke(view->cr);
}

void clew_paint_ground_shapes(ClewRows *rows) {
  const ClewView *view = rows->view;
  g_autoptr(GArray) patches = find_patches(rows);
  g_array_sort(patches, compare_colours);

  clew_set_colour(view->cr, rows->ground->floor, 1);
  cairo_rectangle(view->cr, 0, 0, view->width, view->height);
  cairo_fill(view->cr);
  fill_patches(rows, patches, FALSE);
  if (clew_rows_are_ruled(rows))
    rule(view, rows->ground->wall);
  fill_patches(rows, patches, TRUE);
}
