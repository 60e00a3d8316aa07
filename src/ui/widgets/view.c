#include "ui/widgets/view.h"

G_DEFINE_FINAL_TYPE(ClewView, clew_view, G_TYPE_OBJECT)

ClewView *clew_view_new(void) {
  return g_object_new(CLEW_TYPE_VIEW, NULL);
}

void clew_view_changed(ClewView *self) {
  g_signal_emit_by_name(self, "changed");
}

void clew_view_set_focus(ClewView *self, guint lane) {
  if (lane == self->focus)
    return;
  self->focus = lane;
  g_signal_emit_by_name(self, "focus");
  clew_view_changed(self);
}

const ClewChoice *clew_view_get_choice(ClewView *self, guint lane) {
  return &g_array_index(self->choices, ClewChoice, self->chosen[lane]);
}

const ClewGrid *clew_view_get_grid(ClewView *self) {
  return clew_race_get_activity(self->race, 0)->scene->grid;
}

static void send_stroke(ClewView *self, ClewStrokePhase phase) {
  self->in_stroke = phase == CLEW_STROKE_BEGIN || phase == CLEW_STROKE_MOVE;
  self->stroke.phase = phase;
  g_signal_emit_by_name(self, "stroke", &self->stroke);
}

void clew_view_point(ClewView *self, ClewPoint cell, gboolean by_keyboard) {
  gboolean on_grid = clew_grid_contains(clew_view_get_grid(self), cell);
  if (clew_point_equal(cell, self->cursor) && on_grid == self->has_cursor &&
      by_keyboard == self->by_keyboard)
    return;
  gboolean shows = on_grid || self->has_cursor || self->in_stroke;
  self->cursor = cell;
  self->has_cursor = on_grid;
  self->by_keyboard = by_keyboard;
  if (self->in_stroke && !clew_point_equal(cell, self->stroke.cell)) {
    self->stroke.previous = self->stroke.cell;
    self->stroke.cell = cell;
    send_stroke(self, CLEW_STROKE_MOVE);
  }
  if (shows)
    clew_view_changed(self);
}

void clew_view_begin_stroke(ClewView *self, gboolean erase) {
  clew_view_end_stroke(self);
  if (!clew_grid_contains(clew_view_get_grid(self), self->cursor))
    return;
  self->stroke = (ClewStroke){
      .origin = self->cursor, .previous = self->cursor, .cell = self->cursor, .erase = erase};
  send_stroke(self, CLEW_STROKE_BEGIN);
  clew_view_changed(self);
}

static void close_stroke(ClewView *self, ClewStrokePhase phase) {
  if (!self->in_stroke)
    return;
  send_stroke(self, phase);
  clew_view_changed(self);
}

void clew_view_end_stroke(ClewView *self) {
  close_stroke(self, CLEW_STROKE_END);
}

void clew_view_cancel_stroke(ClewView *self) {
  close_stroke(self, CLEW_STROKE_CANCEL);
}

static void finalize(GObject *object) {
  ClewView *self = CLEW_VIEW(object);
  g_object_unref(self->race);
  g_array_unref(self->choices);
  g_free(self->problem);
  g_free(self->cursor_text);
  G_OBJECT_CLASS(clew_view_parent_class)->finalize(object);
}

static void clew_view_class_init(ClewViewClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = finalize;
  GType type = CLEW_TYPE_VIEW;
  g_signal_new("changed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new("focus", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new("stroke", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
               G_TYPE_POINTER);
  g_signal_new("overlay", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
               G_TYPE_POINTER, G_TYPE_POINTER);
  g_signal_new("arrow", type, G_SIGNAL_RUN_LAST, 0, g_signal_accumulator_true_handled, NULL, NULL,
               G_TYPE_BOOLEAN, 1, G_TYPE_INT);
}

static void clew_view_init(ClewView *self) {
  self->race = g_object_new(CLEW_TYPE_RACE, NULL);
  self->choices = g_array_new(FALSE, FALSE, sizeof(ClewChoice));
}
