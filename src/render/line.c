/* Cairo takes some microseconds for each corner of a line, and a view may hold tens of thousands.
 * So it only draws the vectors, and pixels are set here. */
#include "render/line.h"

#include "core/inline.h"

#include <string.h>

/* A line this thin has no visible ends or bends. */
#define THIN 2
/* A long line is looked at this many pieces at a time, to pass over what cannot be seen. */
#define BATCH 32
/* A line with more corners than this is a tangle from far out, and need not be exact there. */
#define TANGLE 50000

/* Two points. */
typedef int Pair __attribute__((vector_size(16)));

static void stroke_path(cairo_t *cr, double width, ClewColour colour) {
  clew_set_colour(cr, colour, 1);
  cairo_set_line_width(cr, width);
  cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke(cr);
}

/* The share of a pixel, in 256ths, whose middle lies `depth` inside a shape's edge. */
static guint cover(float depth) {
  return (guint)(256 * CLAMP(depth + 0.5F, 0, 1));
}

void clew_paint_stroke(const ClewView *view, ClewSpot from, ClewSpot to, double width,
                       ClewColour colour) {
  if (view->pixels == NULL) {
    cairo_move_to(view->cr, from.x, from.y);
    cairo_line_to(view->cr, to.x, to.y);
    stroke_path(view->cr, width, colour);
    return;
  }
  double reach = width / 2 + 0.5;
  ClewSpot along = {to.x - from.x, to.y - from.y};
  double square = along.x * along.x + along.y * along.y;
  double inverse = square > 0 ? 1 / square : 0;
  double slope = along.y != 0 ? along.x / along.y : 0;
  double spread = along.y != 0 ? reach * sqrt(square) / fabs(along.y) : INFINITY;
  double left = MAX(MIN(from.x, to.x) - reach + 0.5, 0);
  double right = MIN(MAX(from.x, to.x) + reach - 0.5, view->width - 1);
  double bottom = MIN(MAX(from.y, to.y) + reach - 0.5, view->height - 1);
  for (int y = (int)MAX(MIN(from.y, to.y) - reach + 0.5, 0); y <= bottom; y++) {
    double dy = y + 0.5 - from.y;
    double middle = from.x + dy * slope;
    double last = MIN(middle + spread, right);
    for (int x = (int)MAX(middle - spread, left); x <= last; x++) {
      double dx = x + 0.5 - from.x;
      double share = (dx * along.x + dy * along.y) * inverse;
      share = CLAMP(share, 0, 1);
      float off_x = (float)(dx - share * along.x);
      float off_y = (float)(dy - share * along.y);
      float depth = (float)width / 2 - sqrtf(off_x * off_x + off_y * off_y);
      clew_view_blend(view, x, y, colour, cover(depth));
    }
  }
}

/* A pen fitted to a view. Its places are the top left pixels of a square as wide as the line. */
typedef struct {
  const ClewView *view;
  ClewColour colour;
  int width;
  int trim;          /* How much of each straight piece a bend takes. */
  gint64 x, y, cell; /* Times 2^32. */
  ClewRect near;     /* The cells from which a line may reach into the view. */
  gboolean culls;    /* Whether there are any others. */
} Nib;

static Nib fit_pen(const ClewView *view, const ClewPen *pen) {
  int width = MAX((int)(pen->width + 0.5), 1);
  int cell = (int)view->cell;
  /* Only then does the line lie in the very middle of its cells. */
  if (width > THIN && cell == view->cell && (cell - width) % 2 != 0)
    width += pen->width > width || width == THIN + 1 ? 1 : -1;
  double radius = MIN(pen->radius, cell / 2.0);
  double inset = (view->cell - width) / 2 + 0.5;
  ClewRect near =
      clew_view_surroundings(view, 1 + (int)MIN(width / view->cell, CLEW_GRID_MAX_SIDE));
  return (Nib){
      .view = view,
      .colour = pen->colour,
      .width = width,
      .trim = width > THIN ? (int)MAX(radius - width / 2.0, 0) : 0,
      .x = (gint64)ldexp(view->x + inset, 32),
      .y = (gint64)ldexp(view->y + inset, 32),
      .cell = (gint64)ceil(ldexp(view->cell, 32)),
      .near = near,
      .culls = near.width < view->grid->width || near.height < view->grid->height,
  };
}

static inline ClewPoint place_of(const Nib *nib, ClewPoint point) {
  return (ClewPoint){(int)((nib->x + point.x * nib->cell) >> 32),
                     (int)((nib->y + point.y * nib->cell) >> 32)};
}

static ClewSpot middle_of(const Nib *nib, ClewPoint place) {
  return (ClewSpot){place.x + nib->width / 2.0, place.y + nib->width / 2.0};
}

static ClewPoint heading(ClewPoint from, ClewPoint to) {
  return (ClewPoint){(to.x > from.x) - (to.x < from.x), (to.y > from.y) - (to.y < from.y)};
}

static gboolean is_right_angle(ClewPoint in, ClewPoint out) {
  return ABS(in.x) + ABS(in.y) == 1 && ABS(out.x) + ABS(out.y) == 1 && ABS(in.x) != ABS(out.x);
}

static gboolean is_hidden(const Nib *nib, ClewPoint a, ClewPoint b) {
  ClewRect near = nib->near;
  return MAX(a.x, b.x) < near.x || MIN(a.x, b.x) >= near.x + near.width || MAX(a.y, b.y) < near.y ||
         MIN(a.y, b.y) >= near.y + near.height;
}

CLEW_INLINE void fill_box(const Nib *nib, int left, int top, int right, int bottom) {
  const ClewView *view = nib->view;
  ClewColour colour = nib->colour;
  gsize stride = view->width;
  left = MAX(left, 0);
  right = MIN(right, view->width);
  bottom = MIN(bottom, view->height);
  for (int y = MAX(top, 0); y < bottom; y++)
    for (int x = left; x < right; x++)
      view->pixels[y * stride + x] = colour;
}

static inline Pair load_pair(const ClewPoint *points) {
  Pair pair;
  memcpy(&pair, points, sizeof pair);
  return pair;
}

/* Whether all of BATCH + 1 points lie beyond one side of the view. It has no branches, so that the
 * compiler can take several points at a time. */
static gboolean is_batch_hidden(const Nib *nib, const ClewPoint *points) {
  ClewRect near = nib->near;
  Pair low = {near.x, near.y, near.x, near.y};
  Pair high = low + (Pair){near.width, near.height, near.width, near.height};
  Pair last = {points[BATCH].x, points[BATCH].y, points[BATCH].x, points[BATCH].y};
  Pair before = last < low;
  Pair beyond = last >= high;
  for (int i = 0; i < BATCH; i += 2) {
    Pair pair = load_pair(points + i);
    before &= pair < low;
    beyond &= pair >= high;
  }
  return (before[0] & before[2]) | (before[1] & before[3]) | (beyond[0] & beyond[2]) |
         (beyond[1] & beyond[3]);
}

/* The first piece from `i` on, each named by its far end, that is not in a hidden batch. */
static inline guint skip_hidden(const Nib *nib, const ClewPoint *points, guint i, guint count) {
  while (nib->culls && i % BATCH == 1 && i + BATCH < count && is_batch_hidden(nib, points + i - 1))
    i += BATCH;
  return i;
}

static void paint_thin_piece(const Nib *nib, ClewPoint a, ClewPoint b) {
  int width = nib->width;
  if (a.x == b.x || a.y == b.y)
    fill_box(nib, MIN(a.x, b.x), MIN(a.y, b.y), MAX(a.x, b.x) + width, MAX(a.y, b.y) + width);
  else
    clew_paint_stroke(nib->view, middle_of(nib, a), middle_of(nib, b), width, nib->colour);
}

CLEW_INLINE void stamp(const Nib *nib, ClewPoint place, int width) {
  const ClewView *view = nib->view;
  if (G_UNLIKELY((place.x | place.y | (view->width - width - place.x) |
                  (view->height - width - place.y)) < 0)) {
    fill_box(nib, place.x, place.y, place.x + width, place.y + width);
    return;
  }
  ClewColour *pixel = view->pixels + (gsize)place.y * view->width + place.x;
  for (int y = 0; y < width; y++)
    for (int x = 0; x < width; x++)
      pixel[y * view->width + x] = nib->colour;
}

/* How many of a batch's pieces one square can stand for, when all are much shorter than a pixel or
 * two. The squares are spaced by the pieces' mean length, so they may leave slight gaps. */
static inline guint count_alike(const Nib *nib, const ClewPoint *points) {
  Pair total = {0};
  Pair bits = {0};
  for (int i = 0; i < BATCH; i += 2) {
    Pair step = load_pair(points + i + 1) - load_pair(points + i);
    step = (step ^ step >> 31) - (step >> 31);
    total += step;
    bits |= step;
  }
  double cell = nib->view->cell;
  /* The longest piece is at most the OR of them all. */
  if ((bits[0] | bits[1] | bits[2] | bits[3]) * cell > 4 * nib->width)
    return 1;
  double length = (total[0] + total[1] + total[2] + total[3]) * cell / BATCH;
  return 8 * length <= 1.6 * nib->width   ? 8
         : 4 * length <= 1.8 * nib->width ? 4
         : 2 * length <= 1.8 * nib->width ? 2
                                          : 1;
}

/* Far out, most pieces are no longer than the line is wide, and are just a square at their end. */
CLEW_INLINE void paint_thin(const Nib *nib, const ClewPoint *points, guint count, int width) {
  /* Copies, which the compiler knows that no pixel can overwrite. */
  const ClewView view = *nib->view;
  Nib own = *nib;
  own.view = &view;
  for (guint i = 1; (i = skip_hidden(nib, points, i, count)) < count;) {
    guint end = MIN(i + BATCH, count);
    guint alike =
        count > TANGLE && !view.thorough && end < count ? count_alike(nib, points + i - 1) : 1;
    if (alike > 1) {
      for (; i < end; i += alike)
        stamp(&own, place_of(&own, points[i + alike - 1]), width);
      continue;
    }
    ClewPoint a = place_of(&own, points[i - 1]);
    stamp(&own, a, width);
    for (; i < end; i++) {
      ClewPoint b = place_of(&own, points[i]);
      if (G_LIKELY(ABS(b.x - a.x) + ABS(b.y - a.y) <= width))
        stamp(&own, b, width);
      else
        paint_thin_piece(nib, a, b);
      a = b;
    }
  }
}

/* A quarter of a ring, by distance across and down from its centre. */
static guint16 *make_bend(const Nib *nib) {
  int side = nib->trim + nib->width;
  guint16 *bend = g_new0(guint16, (gsize)side * side);
  for (int y = 0; y < side; y++)
    for (int x = 0; x < side; x++) {
      float distance = hypotf((float)x + 0.5F, (float)y + 0.5F);
      float inside = nib->trim > 0 ? distance - (float)nib->trim : 1;
      bend[y * side + x] = cover(MIN((float)side - distance, inside));
    }
  return bend;
}

static void paint_bend(const Nib *nib, const guint16 *bend, ClewPoint place, ClewPoint in,
                       ClewPoint out) {
  int side = nib->trim + nib->width;
  ClewPoint outward = {in.x - out.x, in.y - out.y};
  int left = outward.x > 0 ? place.x - nib->trim : place.x + side - 1;
  int top = outward.y > 0 ? place.y - nib->trim : place.y + side - 1;
  for (int y = 0; y < side; y++)
    for (int x = 0; x < side; x++)
      if (bend[y * side + x] > 0)
        clew_view_blend(nib->view, left + x * outward.x, top + y * outward.y, nib->colour,
                        bend[y * side + x]);
}

/* A piece along a row or column, less `before` pixels at its beginning and `after` at its end. */
static void paint_straight(const Nib *nib, ClewPoint a, ClewPoint b, int before, int after) {
  int low = a.x + a.y < b.x + b.y ? before : after;
  int high = before + after - low - nib->width;
  if (a.y == b.y)
    fill_box(nib, MIN(a.x, b.x) + low, a.y, MAX(a.x, b.x) - high, a.y + nib->width);
  else
    fill_box(nib, a.x, MIN(a.y, b.y) + low, a.x + nib->width, MAX(a.y, b.y) - high);
}

static void paint_thick(const Nib *nib, const ClewPoint *points, guint count) {
  g_autofree guint16 *bend = count > 2 ? make_bend(nib) : NULL;
  int radius = nib->width / 2;
  int side = nib->trim + nib->width;
  for (guint i = 1; (i = skip_hidden(nib, points, i, count)) < count; i++) {
    if (is_hidden(nib, points[i - 1], points[i]))
      continue;
    ClewPoint a = place_of(nib, points[i - 1]);
    ClewPoint b = place_of(nib, points[i]);
    ClewPoint along = heading(points[i - 1], points[i]);
    if (along.x != 0 && along.y != 0) {
      clew_paint_stroke(nib->view, middle_of(nib, a), middle_of(nib, b), nib->width, nib->colour);
      continue;
    }
    ClewPoint next = i + 1 < count ? heading(points[i], points[i + 1]) : along;
    gboolean from_bend = i > 1 && is_right_angle(heading(points[i - 2], points[i - 1]), along);
    gboolean to_bend = bend != NULL && is_right_angle(along, next);
    paint_straight(nib, a, b, from_bend ? side : radius, to_bend ? side : radius);
    if (!from_bend)
      clew_paint_dot(nib->view, middle_of(nib, a), nib->width / 2.0, nib->colour);
    if (to_bend)
      paint_bend(nib, bend, b, along, next);
    else
      clew_paint_dot(nib->view, middle_of(nib, b), nib->width / 2.0, nib->colour);
  }
}

static void paint_vectors(const ClewView *view, const ClewPen *pen, const ClewPoint *points,
                          guint count) {
  const double handle = 0.4477; /* Of the Bézier curve nearest to a quarter circle. */
  double radius = MIN(pen->radius, view->cell / 2);
  cairo_new_path(view->cr);
  for (guint i = 0; i < count; i++) {
    ClewSpot at = clew_view_centre(view, points[i]);
    ClewPoint in = heading(points[i > 0 ? i - 1 : i], points[i]);
    ClewPoint out = heading(points[i], points[i + 1 < count ? i + 1 : i]);
    if (radius <= 0 || !is_right_angle(in, out)) {
      cairo_line_to(view->cr, at.x, at.y);
      continue;
    }
    cairo_line_to(view->cr, at.x - in.x * radius, at.y - in.y * radius);
    cairo_curve_to(view->cr, at.x - in.x * radius * handle, at.y - in.y * radius * handle,
                   at.x + out.x * radius * handle, at.y + out.y * radius * handle,
                   at.x + out.x * radius, at.y + out.y * radius);
  }
  stroke_path(view->cr, pen->width, pen->colour);
}

void clew_paint_line(const ClewView *view, const ClewPen *pen, const ClewPoint *points,
                     guint count) {
  if (count == 0)
    return;
  Nib nib = fit_pen(view, pen);
  if (count == 1)
    clew_paint_dot(view, clew_view_centre(view, points[0]), nib.width / 2.0, pen->colour);
  else if (view->pixels == NULL)
    paint_vectors(view, pen, points, count);
  else if (nib.width == THIN) /* The usual width gets a loop of its own. */
    paint_thin(&nib, points, count, THIN);
  else if (nib.width < THIN || nib.width > view->cell)
    paint_thin(&nib, points, count, nib.width);
  else
    paint_thick(&nib, points, count);
}
