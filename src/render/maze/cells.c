/* The flat colour of each cell. */
#include "render/maze/parts.h"

static gboolean is_built(guint kind) {
  return kind >= CLEW_MAZE_FLOOR;
}

static inline ClewColour tinted(const ClewMazePainting *painting, ClewMark mark, ClewColour bare) {
  guint kind = clew_mark_kind(mark);
  if (G_UNLIKELY(kind == CLEW_MAZE_FLOOR))
    return clew_ground_colour(&painting->ground, CLAMP(clew_mark_value(mark), 1, CLEW_MAX_COST));
  guint64 shade = clew_mark_value(mark) * painting->shade_step >> 32;
  ClewColour colour = painting->shades[kind][MIN(shade, CLEW_MAZE_SHADES - 1)];
  /* Terrain shows through. */
  if (G_UNLIKELY(bare != painting->ground.floor && bare != painting->ground.wall))
    colour = is_built(kind) ? colour : clew_colour_blend(colour, bare, 128);
  return colour;
}

ClewColour clew_maze_cell_colour(const ClewMazePainting *painting, ClewCell cell) {
  ClewColour bare = clew_ground_colour(&painting->ground, painting->view->grid->costs[cell]);
  ClewMark mark = clew_maze_shown_mark(painting, cell);
  return mark != 0 ? tinted(painting, mark, bare) : bare;
}

static void tint(const ClewCell *cells, ClewColour *colours, int count, gpointer data) {
  const ClewMazePainting *painting = data;
  const ClewMark *marks = painting->marks;
  guint kinds = painting->kinds;
  for (int i = 0; i < count; i++) {
    ClewMark mark = marks[cells[i]];
    ClewColour colour = tinted(painting, mark, colours[i]);
    colours[i] = kinds >> clew_mark_kind(mark) & 1 ? colour : colours[i];
  }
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

void clew_maze_paint_cells(ClewMazePainting *painting) {
  const ClewPalette *palette = painting->colours.palette;
  painting->ground = (ClewGround){palette->wall, palette->floor, palette->terrain, .ruled = TRUE};
  if (painting->marks != NULL) {
    for (guint kind = 0; kind < G_N_ELEMENTS(painting->shades); kind++)
      for (int shade = 0; shade < CLEW_MAZE_SHADES; shade++)
        painting->shades[kind][shade] =
            clew_maze_mark_colour(&painting->colours, kind, shade / (CLEW_MAZE_SHADES - 1.0));
    painting->shade_step = ((guint64)CLEW_MAZE_SHADES << 32) / MAX(painting->farthest, 1);
    /* Only a generator runs on a scene without a start. */
    gboolean building = painting->picture->scene->fixtures->len == 0;
    painting->ground.tint = building && clew_view_is_overview(painting->view) ? tint_built : tint;
    painting->ground.data = painting;
  }
  clew_paint_ground(painting->view, &painting->ground);
}
