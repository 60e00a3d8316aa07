/* The ground from near enough to show every cell. */
#include "render/ground-private.h"

/* What a column or row of pixels shows. */
typedef struct {
  int cell;     /* From the first that can be seen. */
  guint16 next; /* The share of the cell after it, in 256ths. */
  guint16 rule; /* Whether it is the first of its cell. */
} Tap;

static Tap find_tap(const ClewView *view, double offset, int first, int count) {
  gboolean sharp = view->cell >= CLEW_SHARP_CELL;
  int cell = sharp ? (int)ceil((offset + 0.5) / view->cell) - 1 : (int)(offset / view->cell);
  cell = CLAMP(cell, first, first + count - 1);
  Tap tap = {.cell = cell - first, .rule = cell > 0 && clew_view_offset(view, cell) == offset};
  if (!sharp && tap.cell + 1 < count)
    tap.next = (guint16)(256 * CLAMP(offset + 1 - (cell + 1) * view->cell, 0, 1));
  return tap;
}

void clew_rows_colour(ClewRows *rows, int y) {
  const ClewView *view = rows->view;
  int count = view->cells.width;
  ClewCell first = clew_grid_cell(view->grid, (ClewPoint){view->cells.x, y});
  const guint8 *costs = view->grid->costs + first;
  for (int i = 0; i < count; i++)
    rows->colours[i] = rows->by_cost[costs[i]];
  if (rows->ground->tint == NULL)
    return;
  for (int i = 0; i < count; i++)
    rows->cells[i] = first + i;
  rows->ground->tint(rows->cells, rows->colours, count, rows->ground->data);
  for (int i = 0; i < count; i++)
    rows->colours[i] &= ~CLEW_COVERS_WALLS;
}

/* Stretches a row of cells to a row of pixels. */
static void stretch(ClewRows *rows, int row, const Tap *taps, ClewColour *pixels) {
  int width = rows->view->width;
  const ClewColour *colours = rows->colours;
  clew_rows_colour(rows, rows->view->cells.y + row);
  for (int x = 0; x < width; x += 4) {
    const Tap *t = taps + x;
    ClewQuad from = {colours[t[0].cell], colours[t[1].cell], colours[t[2].cell],
                     colours[t[3].cell]};
    ClewQuad to = {colours[t[0].cell + 1], colours[t[1].cell + 1], colours[t[2].cell + 1],
                   colours[t[3].cell + 1]};
    ClewQuad shares = {t[0].next, t[1].next, t[2].next, t[3].next};
    clew_quad_store(pixels + x, clew_quad_blend(from, to, shares));
  }
  for (int x = 0; clew_rows_are_ruled(rows) && x < width; x++)
    if (taps[x].rule)
      pixels[x] = clew_colour_blend(pixels[x], rows->ground->wall, CLEW_RULE_SHARE);
}

static void paint_cells(ClewRows *rows) {
  const ClewView *view = rows->view;
  int width = view->width;
  g_autofree Tap *taps = CLEW_ROW_NEW(Tap, width);
  g_autofree ClewColour *even = CLEW_ROW_NEW(ClewColour, width);
  g_autofree ClewColour *odd = CLEW_ROW_NEW(ClewColour, width);
  g_autofree ClewColour *wall = CLEW_ROW_NEW(ClewColour, width);
  for (int x = 0; x < width; x++) {
    taps[x] = find_tap(view, x - view->x, view->cells.x, view->cells.width);
    wall[x] = rows->ground->wall;
  }

  ClewColour *stretched[] = {even, odd};
  int ready = 0;
  for (int y = 0; y < view->height; y++) {
    Tap tap = find_tap(view, y - view->y, view->cells.y, view->cells.height);
    for (; ready <= tap.cell + (tap.next > 0); ready++)
      stretch(rows, ready, taps, stretched[ready % 2]);
    ClewColour *pixels = view->pixels + (gsize)y * width;
    const ClewColour *own = stretched[tap.cell % 2];
    if (tap.next > 0)
      clew_row_blend(pixels, own, stretched[(tap.cell + 1) % 2], tap.next, width);
    else if (tap.rule && clew_rows_are_ruled(rows))
      clew_row_blend(pixels, own, wall, CLEW_RULE_SHARE, width);
    else
      memcpy(pixels, own, width * sizeof *pixels);
  }
}

void clew_paint_ground(const ClewView *view, const ClewGround *ground) {
  g_autofree ClewCell *cells = CLEW_ROW_NEW(ClewCell, view->cells.width);
  g_autofree ClewColour *colours = CLEW_ROW_NEW(ClewColour, view->cells.width);
  ClewRows rows = {.view = view, .ground = ground, .cells = cells, .colours = colours};
  for (guint cost = 0; cost <= CLEW_MAX_COST; cost++)
    rows.by_cost[cost] = clew_ground_colour(ground, cost);

  if (view->pixels == NULL)
    clew_paint_ground_shapes(&rows);
  else if (clew_view_is_overview(view))
    clew_paint_ground_overview(&rows);
  else
    paint_cells(&rows);
}
