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

/* The rows of a large grid lie too far apart for the processor to see the next one coming. */
CLEW_INLINE void fetch_ahead(const ClewMark *marks, const guint8 *costs, int count) {
  for (int i = 0; i < count; i += CLEW_CACHE_LINE / (int)sizeof *marks)
    __builtin_prefetch(marks + i, 0, 2);
  for (int i = 0; i < count; i += CLEW_CACHE_LINE)
    __builtin_prefetch(costs + i);
}

void clew_rows_colour(ClewRows *rows, int y) {
  const ClewView *view = rows->view;
  int count = view->cells.width;
  ClewCell first = clew_grid_cell(view->grid, (ClewPoint){view->cells.x, y});
  const guint8 *costs = view->grid->costs + first;
  const ClewGround *ground = rows->ground;
  if (ground->shade != NULL) {
    if (y + 1 < view->grid->height)
      fetch_ahead(ground->marks + first + view->grid->stride, costs + view->grid->stride, count);
    ground->shade(ground->marks + first, costs, rows->colours, count, ground->data);
    return;
  }
  for (int i = 0; i < count; i++)
    rows->colours[i] = rows->by_cost[costs[i]];
  if (ground->tint == NULL)
    return;
  for (int i = 0; i < count; i++)
    rows->cells[i] = first + i;
  ground->tint(rows->cells, rows->colours, count, ground->data);
  for (int i = 0; i < count; i++)
    rows->colours[i] &= ~CLEW_COVERS_WALLS;
}

/* A pixel has the colour of a cell, with a share of the next where they meet, or of the walls where
 * it is ruled. */
static ClewStretch plan_stretch(const ClewRows *rows) {
  const ClewView *view = rows->view;
  ClewStretch stretch = clew_stretch_new(view->width);
  for (int x = 0; x < view->width; x++) {
    Tap tap = find_tap(view, x - view->x, view->cells.x, view->cells.width);
    stretch.sources[x] = tap.cell;
    stretch.shares[x] = tap.rule && clew_rows_are_ruled(rows) ? CLEW_RULE_SHARE : tap.next;
  }
  return stretch;
}

static void paint_cells(ClewRows *rows) {
  const ClewView *view = rows->view;
  int width = view->width;
  g_auto(ClewStretch) stretch = plan_stretch(rows);
  g_autofree ClewColour *even = CLEW_ROW_NEW(ClewColour, width);
  g_autofree ClewColour *odd = CLEW_ROW_NEW(ClewColour, width);
  g_autofree ClewColour *wall = CLEW_ROW_NEW(ClewColour, width);
  for (int x = 0; x < width; x++)
    wall[x] = rows->ground->wall;
  const ClewColour *others = clew_rows_are_ruled(rows) ? wall : rows->colours + 1;

  ClewColour *stretched[] = {even, odd};
  int ready = 0;
  for (int y = 0; y < view->height; y++) {
    Tap tap = find_tap(view, y - view->y, view->cells.y, view->cells.height);
    for (; ready <= tap.cell + (tap.next > 0); ready++) {
      clew_rows_colour(rows, view->cells.y + ready);
      clew_row_stretch(stretched[ready & 1], rows->colours, others, &stretch);
    }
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
