/* The ground from so far out that a pixel shows several cells.
 *
 * Each pixel averages the walls in a window with even sides. The lattice of a maze has a period of
 * two, so every such window holds the same share of it, and there is no moiré. Marks change with
 * every frame and cannot be averaged in time, so one floor cell stands for a few pixels. */
#include "render/ground-private.h"

/* A larger window would read more cells and look no different. */
#define MAX_ACROSS 32
#define MAX_DOWN 8
/* A sample's colour fades in over its first pixels, in 256ths, so that it does not show as a block.
 */
#define FADE ((ClewQuad){85, 171, 256, 256})
#define FADE_LENGTH 2

/* What follows from the grid and the view alone, and so lasts while an activity runs. */
typedef struct {
  guint revision;
  int width, height;
  double x, y, cell;

  int pitch;         /* Pixels from one sample to the next. */
  int columns;       /* Of samples. */
  guint8 *walls;     /* By pixel: the share of the walls' colour, in 128ths. */
  ClewCell *samples; /* By sample: the cell that it shows. */
  guint8 *costs;     /* By sample. */
} Overview;

static void overview_free(gpointer data) {
  Overview *overview = data;
  g_free(overview->walls);
  g_free(overview->samples);
  g_free(overview->costs);
  g_free(overview);
}

static int window_side(const ClewView *view, int most, int cells) {
  return MIN(2 * (int)MIN(ceil(0.5 / view->cell), most / 2.0), cells);
}

/* The first cell of the window whose middle is `offset` pixels from the grid's edge. */
static int window_start(const ClewView *view, double offset, int side, int cells) {
  double start = floor(offset / view->cell - side / 2.0 + 0.5);
  return (int)CLAMP(start, 0, cells - side);
}

static void count_walls(guint8 *restrict counts, const guint8 *restrict costs, int length) {
  for (int i = 0; i < length; i++)
    counts[i] += costs[i] == CLEW_WALL;
}

static void average_walls(Overview *overview, const ClewView *view) {
  const ClewGrid *grid = view->grid;
  int width = view->width;
  int across = window_side(view, MAX_ACROSS, grid->width);
  int down = window_side(view, MAX_DOWN, grid->height);

  /* Half wall comes out lighter than half way, so that marks keep their colour in a maze. */
  guint8 shares[MAX_ACROSS * MAX_DOWN + 1];
  for (int count = 0; count <= across * down; count++)
    shares[count] = (guint8)(128 * pow((double)count / (across * down), 2));

  g_autofree int *starts = g_new(int, width);
  int first = window_start(view, 0.5 - view->x, across, grid->width);
  int length = across;
  for (int x = 0; x < width; x++) {
    starts[x] = window_start(view, x + 0.5 - view->x, across, grid->width) - first;
    length = starts[x] + across;
  }

  g_autofree guint8 *counts = g_new(guint8, length);
  g_autofree guint16 *totals = g_new0(guint16, length + 1);
  for (int y = 0; y < view->height; y++) {
    int top = window_start(view, y + 0.5 - view->y, down, grid->height);
    memset(counts, 0, length);
    for (int row = top; row < top + down; row++)
      count_walls(counts, clew_grid_row(grid, row) + first, length);
    guint total = 0;
    for (int i = 0; i < length; i++)
      totals[i + 1] = total += counts[i];
    guint8 *walls = overview->walls + (gsize)y * width;
    for (int x = 0; x < width; x++)
      walls[x] = shares[(guint16)(totals[starts[x] + across] - totals[starts[x]])];
  }
}

/* Mazes have their rooms at odd places, and to keep to those keeps the marks' colour even. */
static int sample_place(const ClewView *view, double offset, int cells) {
  int place = (int)MIN(offset / view->cell, cells) | 1;
  return place < cells ? place : MAX(cells - 2, 0);
}

static void choose_samples(Overview *overview, const ClewView *view) {
  const ClewGrid *grid = view->grid;
  int columns = overview->columns;
  double middle = (overview->pitch + (overview->pitch > 1 ? FADE_LENGTH : 0)) / 2.0;
  g_autofree int *places = g_new(int, columns);
  for (int i = 0; i < columns; i++)
    places[i] = sample_place(view, overview->pitch * i + middle - view->x, grid->width);

  const int others[] = {-1, -grid->stride, -grid->stride - 1};
  for (int y = 0; y < view->height; y += overview->pitch) {
    int row = sample_place(view, y + middle - view->y, grid->height);
    ClewCell first = clew_grid_cell(grid, (ClewPoint){0, row});
    gsize index = (gsize)y / overview->pitch * columns;
    for (int i = 0; i < columns; i++, index++) {
      ClewCell room = first + places[i];
      ClewCell cell = room;
      for (guint n = 0; grid->costs[cell] == CLEW_WALL && n < G_N_ELEMENTS(others); n++)
        cell = grid->costs[room + others[n]] != CLEW_WALL ? room + others[n] : room;
      overview->samples[index] = cell;
      overview->costs[index] = MAX(grid->costs[cell], CLEW_FLOOR);
    }
  }
}

static const Overview *get_overview(const ClewView *view) {
  /* Further out, each sample is a miss in the processor's cache, so there are fewer. */
  int pitch = view->thorough ? 1 : view->cell < 0.5 ? 4 : 3;
  Overview *old = g_datalist_get_data(view->caches, "overview");
  if (old != NULL && old->revision == view->grid->revision && old->width == view->width &&
      old->height == view->height && old->x == view->x && old->y == view->y &&
      old->cell == view->cell && old->pitch == pitch)
    return old;

  g_datalist_remove_data(view->caches, "overview");
  Overview *overview = g_new(Overview, 1);
  *overview = (Overview){
      .revision = view->grid->revision,
      .width = view->width,
      .height = view->height,
      .x = view->x,
      .y = view->y,
      .cell = view->cell,
      .pitch = pitch,
      .columns = (view->width + pitch - 1) / pitch,
  };
  gsize samples = (gsize)overview->columns * ((view->height + pitch - 1) / pitch);
  overview->walls = g_new(guint8, (gsize)view->width * view->height);
  overview->samples = g_new(ClewCell, samples);
  overview->costs = g_new(guint8, samples);
  average_walls(overview, view);
  choose_samples(overview, view);
  g_datalist_set_data_full(view->caches, "overview", overview, overview_free);
  return overview;
}

/* Colours a row of samples, and spreads them over a row of pixels. Returns whether any covers the
 * walls. */
static gboolean colour_samples(const ClewRows *rows, const Overview *overview, int row,
                               ClewColour *colours, ClewColour *floors) {
  const ClewGround *ground = rows->ground;
  int columns = overview->columns;
  int pitch = overview->pitch;
  gsize first = (gsize)row * columns;
  for (int i = 0; i < columns; i++)
    colours[i] = rows->by_cost[overview->costs[first + i]];
  if (ground->tint != NULL)
    ground->tint(overview->samples + first, colours, columns, ground->data);

  ClewColour all = 0;
  ClewQuad before = clew_quad_of(colours[0]);
  for (int i = 0; i < columns; i++) {
    ClewQuad own = clew_quad_of(colours[i]);
    clew_quad_store(floors + pitch * i, pitch > 1 ? clew_quad_blend(before, own, FADE) : own);
    before = own;
    all |= colours[i];
  }
  return (all & CLEW_COVERS_WALLS) != 0;
}

void clew_paint_ground_overview(const ClewRows *rows) {
  const ClewView *view = rows->view;
  const Overview *overview = get_overview(view);
  int width = view->width;
  g_autofree ClewColour *colours = g_new0(ClewColour, overview->columns);
  g_autofree ClewColour *even = CLEW_ROW_NEW(ClewColour, width);
  g_autofree ClewColour *odd = CLEW_ROW_NEW(ClewColour, width);
  g_autofree guint8 *uncovered = g_new(guint8, width);
  ClewColour *spread[] = {even, odd};

  gboolean covering = FALSE;
  for (int y = 0; y < view->height; y++) {
    int row = y / overview->pitch;
    int line = y % overview->pitch;
    ClewColour *pixels = view->pixels + (gsize)y * width;
    ClewColour *floors = spread[row % 2];
    if (line == 0)
      covering = colour_samples(rows, overview, row, colours, floors);

    const guint8 *walls = overview->walls + (gsize)y * width;
    for (int x = 0; covering && x < width; x++)
      uncovered[x] = floors[x] & CLEW_COVERS_WALLS ? 0 : walls[x];
    if (overview->pitch > 1 && row > 0 && line < FADE_LENGTH) {
      clew_row_blend(pixels, spread[(row + 1) % 2], floors, FADE[line], width);
      floors = pixels;
    }
    clew_row_veil(pixels, floors, rows->ground->wall, covering ? uncovered : walls, width);
  }
}
