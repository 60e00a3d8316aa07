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

/* How a row of cells becomes a row of pixels. A pixel has the colour of a cell, or of a seam: where
 * a cell meets the next, or where it is ruled. */
typedef struct {
  int *sources;        /* By pixel: an index into `colours`. */
  guint32 *shares;     /* By cell: that of the other colour in its seam, in 256ths. */
  ClewColour *colours; /* The cells', and from `seams` on their seams'. */
  int seams;
} Stretch;

static void plan_stretch(const ClewRows *rows, Stretch *stretch) {
  const ClewView *view = rows->view;
  for (int x = 0; x < view->width; x++) {
    Tap tap = find_tap(view, x - view->x, view->cells.x, view->cells.width);
    guint share = tap.rule && clew_rows_are_ruled(rows) ? CLEW_RULE_SHARE : tap.next;
    stretch->sources[x] = tap.cell + (share > 0 ? stretch->seams : 0);
    stretch->shares[tap.cell] |= share;
  }
}

static void stretch_row(ClewRows *rows, const Stretch *stretch, int row,
                        ClewColour *restrict pixels) {
  const ClewView *view = rows->view;
  ClewColour *colours = stretch->colours;
  gboolean ruled = clew_rows_are_ruled(rows);
  clew_rows_colour(rows, view->cells.y + row);
  for (int i = 0, count = view->cells.width; i < count; i += 4) {
    ClewQuad other = ruled ? clew_quad_of(rows->ground->wall) : clew_quad_load(colours + i + 1);
    clew_quad_store(
        colours + stretch->seams + i,
        clew_quad_blend(clew_quad_load(colours + i), other, clew_quad_load(stretch->shares + i)));
  }
  for (int x = 0; x < view->width; x++)
    pixels[x] = colours[stretch->sources[x]];
}

static void paint_cells(ClewRows *rows) {
  const ClewView *view = rows->view;
  int width = view->width;
  g_autofree int *sources = g_new0(int, width);
  g_autofree guint32 *shares = CLEW_ROW_NEW(guint32, view->cells.width);
  Stretch stretch = {sources, shares, rows->colours, view->cells.width + 4};
  plan_stretch(rows, &stretch);
  g_autofree ClewColour *even = CLEW_ROW_NEW(ClewColour, width);
  g_autofree ClewColour *odd = CLEW_ROW_NEW(ClewColour, width);
  g_autofree ClewColour *wall = CLEW_ROW_NEW(ClewColour, width);
  for (int x = 0; x < width; x++)
    wall[x] = rows->ground->wall;

  ClewColour *stretched[] = {even, odd};
  int ready = 0;
  for (int y = 0; y < view->height; y++) {
    Tap tap = find_tap(view, y - view->y, view->cells.y, view->cells.height);
    for (; ready <= tap.cell + (tap.next > 0); ready++)
      stretch_row(rows, &stretch, ready, stretched[ready & 1]);
    ClewColour *pixels = view->pixels + (gsize)y * width;
    const ClewColour *own = stretched[tap.cell & 1];
    if (tap.next > 0)
      clew_row_blend(pixels, own, stretched[(tap.cell + 1) & 1], tap.next, width);
    else if (tap.rule && clew_rows_are_ruled(rows))
      clew_row_blend(pixels, own, wall, CLEW_RULE_SHARE, width);
    else
      memcpy(pixels, own, width * sizeof *pixels);
  }
}

void clew_paint_ground(const ClewView *view, const ClewGround *ground) {
  g_autofree ClewCell *cells = CLEW_ROW_NEW(ClewCell, view->cells.width);
  /* With room for the seams. */
  g_autofree ClewColour *colours = CLEW_ROW_NEW(ClewColour, 2 * view->cells.width + 4);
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
