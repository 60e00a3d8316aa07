/* The flat colour of each cell. */
#include "render/maze/parts.h"

/* A maze's cells follow no pattern that a processor could predict, so this has one branch only,
 * which is never taken without terrain. */
static inline ClewColour tinted(const ClewMazePainting *painting, ClewMark mark, ClewColour bare) {
  const ClewMazeShades *shades = &painting->shades[clew_mark_kind(mark)];
  guint64 shade = clew_mark_value(mark) * shades->step >> 32;
  ClewColour colour = shades->colours[MIN(shade, CLEW_MAZE_SHADES - 1)] | (bare & shades->clear);
  ClewColour from_floor = bare ^ painting->ground.floor;
  ClewColour from_wall = bare ^ painting->ground.wall;
  if (G_LIKELY((guint64)from_floor * from_wall == 0) || !shades->sheer)
    return colour;
  /* Terrain darkens a mark as much as it does the floor, and leaves it its hue. */
  int depth = (int)(bare >> 8 & 255) - (int)(painting->ground.floor >> 8 & 255);
  return clew_colour_blend(colour, painting->colours.under_terrain, ABS(depth));
}

ClewColour clew_maze_cell_colour(const ClewMazePainting *painting, ClewCell cell) {
  ClewColour bare = clew_ground_colour(&painting->ground, painting->view->grid->costs[cell]);
  return painting->marks != NULL ? tinted(painting, painting->marks[cell], bare) : bare;
}

static void tint(const ClewCell *cells, ClewColour *restrict colours, int count, gpointer data) {
  const ClewMazePainting *painting = data;
  const ClewMark *marks = painting->marks;
  /* Far out, each mark has a cache line to itself, and they are best asked for all at once. */
  if (painting->view->cell < 0.5)
    for (int i = 0; i < count; i++)
      __builtin_prefetch(marks + cells[i]);
  for (int i = 0; i < count; i++)
    colours[i] = tinted(painting, marks[cells[i]], colours[i]);
}

/* Far out, the walls that a generator builds must be averaged too: over one period of them. */
static void tint_built(const ClewCell *cells, ClewColour *colours, int count, gpointer data) {
  const ClewMazePainting *painting = data;
  int stride = painting->view->grid->stride;
  for (int i = 0; i < count; i++) {
    ClewCell cell = cells[i];
    ClewColour lower = clew_colour_blend(clew_maze_cell_colour(painting, cell),
                                         clew_maze_cell_colour(painting, cell - 1), 128);
    ClewColour upper = clew_colour_blend(clew_maze_cell_colour(painting, cell - stride),
                                         clew_maze_cell_colour(painting, cell - stride - 1), 128);
    colours[i] = clew_colour_blend(lower, upper, 128) | CLEW_COVERS_WALLS;
  }
}

void clew_maze_for_each_mark(const ClewMazePainting *painting, int margin, guint kinds,
                             ClewMazeMarkFunc func) {
  ClewRect cells = clew_view_surroundings(painting->view, margin);
  for (int y = cells.y; y < cells.y + cells.height; y++) {
    const ClewMark *marks =
        painting->marks + clew_grid_cell(painting->view->grid, (ClewPoint){0, y});
    for (int x = cells.x; x < cells.x + cells.width; x++)
      if (kinds >> clew_mark_kind(marks[x]) & 1)
        func(painting, (ClewPoint){x, y}, marks[x]);
  }
}

/* It grows in small leaps. If it followed every step, all cells would change in every frame, and a
 * film would be several times the size. */
static guint64 gradient_length(const ClewMazePainting *painting) {
  return (guint64)ceil(exp2(ceil(4 * log2(MAX(painting->farthest, 8))) / 4));
}

static void mix_shades(ClewMazePainting *painting, guint kind) {
  ClewMazeShades *shades = &painting->shades[kind];
  gboolean dotted = clew_maze_is_jump(kind) && clew_view_shows(painting->view, CLEW_MAZE_LEAST_DOT);
  if (dotted || (painting->kinds >> kind & 1) == 0) {
    *shades = (ClewMazeShades){.clear = ~0U};
  } else if (kind == CLEW_MAZE_FLOOR) {
    shades->step = (guint64)1 << 32;
    for (guint cost = 0; cost < CLEW_MAZE_SHADES; cost++)
      shades->colours[cost] = clew_ground_colour(&painting->ground, CLAMP(cost, 1, CLEW_MAX_COST));
  } else {
    shades->sheer = kind < CLEW_MAZE_FLOOR;
    shades->step = ((guint64)CLEW_MAZE_SHADES << 32) / gradient_length(painting);
    ClewColour near = clew_maze_mark_colour(&painting->colours, kind, 0);
    ClewColour far = clew_maze_mark_colour(&painting->colours, kind, 1);
    for (guint shade = 0; shade < CLEW_MAZE_SHADES; shade++)
      shades->colours[shade] = clew_colour_blend(near, far, shade * 256 / CLEW_MAZE_SHADES);
  }
}

void clew_maze_paint_cells(ClewMazePainting *painting) {
  const ClewPalette *palette = painting->colours.palette;
  painting->ground = (ClewGround){palette->wall, palette->floor, palette->terrain, .ruled = TRUE};
  if (painting->marks != NULL) {
    for (guint kind = 0; kind < G_N_ELEMENTS(painting->shades); kind++)
      mix_shades(painting, kind);
    gboolean averaged = painting->building && clew_view_is_overview(painting->view);
    painting->ground.tint = averaged ? tint_built : tint;
    painting->ground.data = painting;
  }
  clew_paint_ground(painting->view, &painting->ground);
}
