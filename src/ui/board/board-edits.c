#include "ui/board/board-edits.h"

#include <math.h>

/* In cells, from a join's line. */
#define JOIN_REACH 0.75

static gboolean ends_at(const ClewPart *part, ClewPoint cell) {
  return clew_point_equal(part->from, cell) || clew_point_equal(part->to, cell);
}

static gboolean any_ends_at(const GArray *parts, ClewPoint cell) {
  for (guint i = 0; i < parts->len; i++)
    if (ends_at(clew_part_at(parts, i), cell))
      return TRUE;
  return FALSE;
}

static double distance_to_line(const ClewPart *join, ClewPoint cell) {
  double dx = join->to.x - join->from.x;
  double dy = join->to.y - join->from.y;
  double x = cell.x - join->from.x;
  double y = cell.y - join->from.y;
  double along = (x * dx + y * dy) / MAX(dx * dx + dy * dy, 1);
  along = CLAMP(along, 0, 1);
  return hypot(x - along * dx, y - along * dy);
}

ClewHit clew_board_hit(const ClewBoard *board, ClewPoint cell) {
  if (any_ends_at(board->pads, cell) || any_ends_at(board->joins, cell))
    return (ClewHit){CLEW_HIT_PIN, cell};
  for (guint i = board->chips->len; i-- > 0;)
    if (clew_rect_contains(clew_part_rect(clew_part_at(board->chips, i)), cell))
      return (ClewHit){CLEW_HIT_CHIP, cell, i};

  ClewHit hit = {CLEW_HIT_NOTHING, cell};
  double nearest = JOIN_REACH;
  for (guint i = 0; i < board->joins->len; i++) {
    double distance = distance_to_line(clew_part_at(board->joins, i), cell);
    if (distance < nearest) {
      nearest = distance;
      hit = (ClewHit){CLEW_HIT_JOIN, cell, i};
    }
  }
  return hit;
}

static void add_part(GArray *parts, guint most, ClewPoint from, ClewPoint to) {
  ClewPart part = {from, to};
  for (guint i = 0; i < parts->len; i++) {
    const ClewPart *other = clew_part_at(parts, i);
    if (ends_at(other, from) && ends_at(other, to) && ends_at(&part, other->from) &&
        ends_at(&part, other->to))
      return;
  }
  if (parts->len < most)
    g_array_append_val(parts, part);
}

void clew_board_add_chip(ClewBoard *board, ClewPoint from, ClewPoint to) {
  add_part(board->chips, CLEW_BOARD_MAX_CHIPS, (ClewPoint){MIN(from.x, to.x), MIN(from.y, to.y)},
           (ClewPoint){MAX(from.x, to.x), MAX(from.y, to.y)});
}

void clew_board_add_pad(ClewBoard *board, ClewPoint cell) {
  add_part(board->pads, CLEW_BOARD_MAX_PADS, cell, cell);
}

void clew_board_add_join(ClewBoard *board, ClewPoint from, ClewPoint to) {
  if (!clew_point_equal(from, to))
    add_part(board->joins, CLEW_BOARD_MAX_JOINS, from, to);
}

static void shift(ClewPoint *point, ClewRect area, ClewPoint delta) {
  if (clew_rect_contains(area, *point))
    *point = (ClewPoint){point->x + delta.x, point->y + delta.y};
}

static void shift_part(ClewPart *part, ClewRect area, ClewPoint delta) {
  shift(&part->from, area, delta);
  shift(&part->to, area, delta);
}

void clew_board_move(ClewBoard *board, ClewHit hit, ClewPoint delta) {
  if (hit.kind == CLEW_HIT_NOTHING)
    return;
  GArray *parts = hit.kind == CLEW_HIT_CHIP ? board->chips : board->joins;
  ClewPart *part = hit.kind == CLEW_HIT_PIN ? NULL : clew_part_at(parts, hit.index);
  ClewRect area = part != NULL ? clew_part_rect(part) : clew_rect_between(hit.cell, hit.cell);
  delta.x = CLAMP(delta.x, -area.x, board->width - area.x - area.width);
  delta.y = CLAMP(delta.y, -area.y, board->height - area.y - area.height);

  if (part != NULL)
    shift_part(part, area, delta);
  for (guint i = 0; hit.kind != CLEW_HIT_JOIN && i < board->pads->len; i++)
    shift_part(clew_part_at(board->pads, i), area, delta);
  for (guint i = 0; hit.kind != CLEW_HIT_JOIN && i < board->joins->len; i++)
    shift_part(clew_part_at(board->joins, i), area, delta);
}

/* Removes the parts that end at `cell` or are not on the board, and returns their number. */
static guint weed(const ClewBoard *board, GArray *parts, ClewPoint cell) {
  guint kept = 0;
  guint count = parts->len;
  for (guint i = 0; i < count; i++)
    if (!ends_at(clew_part_at(parts, i), cell) && clew_board_holds(board, clew_part_at(parts, i)))
      *clew_part_at(parts, kept++) = *clew_part_at(parts, i);
  g_array_set_size(parts, kept);
  return count - kept;
}

void clew_board_remove(ClewBoard *board, ClewHit hit) {
  if (hit.kind == CLEW_HIT_PIN) {
    weed(board, board->pads, hit.cell);
    weed(board, board->joins, hit.cell);
  } else if (hit.kind != CLEW_HIT_NOTHING) {
    g_array_remove_index(hit.kind == CLEW_HIT_CHIP ? board->chips : board->joins, hit.index);
  }
}

guint clew_board_resize(ClewBoard *board, int width, int height, guint layers) {
  const ClewPoint nowhere = {-1, -1};
  board->width = width;
  board->height = height;
  board->layers = layers;
  return weed(board, board->chips, nowhere) + weed(board, board->pads, nowhere) +
         weed(board, board->joins, nowhere);
}
