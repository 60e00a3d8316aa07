/* A thin straight line for each join that has no track. */
#include "render/board/parts.h"
#include "render/line.h"

/* More lines than would fill this many pixels are a fog, and a sample of them looks the same. */
#define MOST_PIXELS 600000
#define OPACITY 0.55

/* Xiaolin Wu's line, with `cover` in 256ths. It takes a tenth of the time of a general stroke. */
static void paint_hairline(const ClewView *view, ClewSpot a, ClewSpot b, ClewColour colour,
                           double cover) {
  gboolean steep = fabs(b.y - a.y) > fabs(b.x - a.x);
  if (steep) {
    a = (ClewSpot){a.y, a.x};
    b = (ClewSpot){b.y, b.x};
  }
  if (a.x == b.x)
    return;
  double slope = (b.y - a.y) / (b.x - a.x);
  int breadth = steep ? view->width : view->height;
  int last = (int)MIN(MAX(a.x, b.x), (steep ? view->height : view->width) - 1);
  for (int along = (int)MAX(MIN(a.x, b.x), 0); along <= last; along++) {
    double edge = a.y + (along + 0.5 - a.x) * slope + 0.5;
    if (edge < 0 || edge > breadth + 1)
      continue;
    int across = (int)edge;
    guint share = (guint)((edge - across) * cover);
    clew_view_blend(view, steep ? across : along, steep ? along : across, colour, share);
    clew_view_blend(view, steep ? across - 1 : along, steep ? along : across - 1, colour,
                    (guint)cover - share);
  }
}

/* Roughly how many pixels the fixture's line takes: 0 unless it is an unrouted join in view. */
static double measure(const ClewBoardPainting *painting, const ClewFixture *join) {
  if (join->kind != CLEW_FIXTURE_JOIN || clew_board_is_routed(painting, join->index))
    return 0;
  ClewRect cells = painting->view->cells;
  ClewRect rect = clew_rect_between(join->from, join->to);
  int width = MIN(rect.x + rect.width, cells.x + cells.width) - MAX(rect.x, cells.x);
  int height = MIN(rect.y + rect.height, cells.y + cells.height) - MAX(rect.y, cells.y);
  return width <= 0 || height <= 0 ? 0 : MAX(width, height) * painting->view->cell;
}

void clew_board_paint_unrouted(const ClewBoardPainting *painting) {
  const ClewView *view = painting->view;
  const GArray *fixtures = painting->scene->fixtures;
  double pixels = 0;
  for (guint i = 0; i < fixtures->len; i++)
    pixels += measure(painting, &g_array_index(fixtures, ClewFixture, i));
  guint stride = view->pixels == NULL ? 1 : 1 + (guint)(pixels / MOST_PIXELS / view->unit / 2);
  /* The more of them there are, the fainter, so that the tracks still show. */
  double crowding = pixels * view->unit / view->width / view->height;
  double opacity = MIN(MAX(OPACITY - 1.5 * crowding, 0.2) * view->unit, 1);

  for (guint i = 0; i < fixtures->len; i += stride) {
    const ClewFixture *join = &g_array_index(fixtures, ClewFixture, i);
    if (measure(painting, join) == 0)
      continue;
    ClewSpot from = clew_view_centre(view, join->from);
    ClewSpot to = clew_view_centre(view, join->to);
    ClewColour colour = clew_board_fade(painting, painting->colours->silk, join->net);
    if (view->pixels != NULL)
      paint_hairline(view, from, to, colour, 256 * opacity);
    else
      clew_paint_stroke(view, from, to, MIN(view->cell / 4, 1),
                        clew_colour_mix(painting->colours->substrate, colour, opacity));
  }
}
