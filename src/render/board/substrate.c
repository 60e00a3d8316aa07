/* The bare board, and the wave on it. */
#include "render/board/parts.h"
#include "render/ground.h"
#include "render/numerals.h"

static guint farthest_of(const ClewBoardPainting *painting) {
  return MAX(clew_frame_counter(painting->frame, CLEW_BOARD_COUNTER_FARTHEST), 1);
}

static ClewColour wave_colour(const ClewBoardColours *colours, ClewMark mark, guint farthest) {
  guint kind = clew_mark_kind(mark);
  if (kind == CLEW_BOARD_RIPPED)
    return colours->ripped;
  const ClewColour *ends = colours->waves[kind == CLEW_BOARD_WAVE_BACK];
  /* The newest ring stands out from the slope behind it. */
  guint share =
      clew_mark_value(mark) >= farthest ? 256 : 16 + clew_mark_value(mark) * 150 / farthest;
  return clew_colour_blend(ends[0], ends[1], kind == CLEW_BOARD_TRACE ? 256 : share);
}

static void tint(const ClewCell *cells, ClewColour *colours, int count, gpointer data) {
  const ClewBoardPainting *painting = data;
  /* Chips and pads get shapes of their own. */
  if (clew_view_shows(painting->view, CLEW_BOARD_DETAIL))
    for (int i = 0; i < count; i++)
      colours[i] = painting->colours->substrate | CLEW_COVERS_WALLS;
  if (!painting->waves)
    return;
  guint farthest = farthest_of(painting);
  for (int i = 0; i < count; i++) {
    ClewMark mark = clew_board_wave_mark(painting->frame, painting->layout, cells[i]);
    if (mark != 0)
      colours[i] = wave_colour(painting->colours, mark, farthest);
  }
}

void clew_board_paint_substrate(const ClewBoardPainting *painting) {
  const ClewBoardColours *colours = painting->colours;
  gboolean detailed = clew_view_shows(painting->view, CLEW_BOARD_DETAIL);
  /* The grid is ruled in the walls' colour. */
  ClewColour rule = clew_colour_mix(colours->substrate, colours->silk, 0.55);
  ClewGround ground = {.wall = detailed ? rule : colours->chip,
                       .floor = colours->substrate,
                       .terrain = colours->substrate,
                       .ruled = detailed,
                       .tint = detailed || painting->waves ? tint : NULL,
                       .data = (gpointer)painting};
  clew_paint_ground(painting->view, &ground);
}

/* What a number on the cell is seen against. */
static ClewColour background_of(const ClewBoardPainting *painting, ClewCell cell, ClewMark wave) {
  if (clew_mark_kind(wave) == CLEW_BOARD_TRACE)
    return painting->colours->trace;
  for (guint layer = 0; layer < painting->scene->layers; layer++) {
    ClewMark mark = painting->frame->marks[layer * painting->scene->grid->size + cell];
    guint net = clew_board_mark_net(mark);
    if (mark != 0 && clew_board_shows_layer(painting, layer))
      return clew_board_fade(painting, clew_board_track_colour(painting->style, layer, net), net);
  }
  return wave_colour(painting->colours, wave, farthest_of(painting));
}

void clew_board_paint_numbers(const ClewBoardPainting *painting) {
  const ClewView *view = painting->view;
  double size = clew_numerals_fit(view, MAX(farthest_of(painting), 10));
  if (size == 0)
    return;
  const ClewNumerals *numerals = clew_numerals_get(view, size);
  for (int y = view->cells.y; y < view->cells.y + view->cells.height; y++) {
    for (int x = view->cells.x; x < view->cells.x + view->cells.width; x++) {
      ClewCell cell = clew_grid_cell(view->grid, (ClewPoint){x, y});
      ClewMark mark = clew_board_wave_mark(painting->frame, painting->layout, cell);
      if (clew_mark_value(mark) > 0 && view->grid->costs[cell] == CLEW_FLOOR)
        clew_paint_number(view, numerals, clew_view_centre(view, (ClewPoint){x, y}),
                          clew_mark_value(mark),
                          clew_colour_legible_on(background_of(painting, cell, mark)));
    }
  }
}
