#include "render/export/caption.h"

#include "render/shapes.h"
#include "render/text.h"

#include <glib/gi18n.h>

#define NO_BREAK_SPACE "\u00a0"
#define EM_SPACE "\u2003"
/* In ems. */
#define ARM 1.25
#define SMALL 0.9

static ClewText *make_count(const ClewCaption *caption, ClewDirection direction, guint64 count,
                            gboolean bold) {
  const char *letters[] = {C_("compass", "N"), C_("compass", "E"), C_("compass", "S"),
                           C_("compass", "W")};
  g_autofree char *text = g_strdup_printf("%s %s", letters[direction], clew_digits(count).text);
  return clew_text_new(text, caption->em * SMALL, bold);
}

static void draw_arm(cairo_t *cr, ClewSpot centre, ClewPoint delta, double length, double waist) {
  cairo_move_to(cr, centre.x, centre.y);
  cairo_line_to(cr, centre.x + (delta.x - delta.y) * waist, centre.y + (delta.y + delta.x) * waist);
  cairo_line_to(cr, centre.x + delta.x * length, centre.y + delta.y * length);
  cairo_line_to(cr, centre.x + (delta.x + delta.y) * waist, centre.y + (delta.y - delta.x) * waist);
  cairo_fill(cr);
}

/* A rose at the caption's right end, whose arms follow the counts. Returns the width it took. */
static double draw_compass(cairo_t *cr, const ClewCaption *caption, const ClewPalette *palette) {
  const guint64 *counts = caption->readout->compass;
  guint64 most = MAX(MAX(counts[0], counts[1]), MAX(counts[2], counts[3]));
  double em = caption->em;
  double reach = (ARM + 0.25) * em;
  g_autoptr(ClewText) widest =
      make_count(caption, CLEW_WEST, MAX(most, caption->largest_count), TRUE);
  double half = reach + clew_text_width(widest);
  ClewSpot centre = {caption->x + caption->width - half, caption->y + 2.9 * em};

  clew_shape_circle(cr, centre, ARM * em);
  clew_set_colour(cr, palette->ink, 0.08);
  cairo_fill(cr);
  for (ClewDirection direction = CLEW_NORTH; direction <= CLEW_WEST; direction++) {
    ClewPoint delta = clew_direction_delta(direction);
    gboolean favoured = most > 0 && counts[direction] == most;
    double share = (double)counts[direction] / (double)MAX(most, 1);
    clew_set_colour(cr, favoured ? palette->path : palette->faint_ink, 1);
    draw_arm(cr, centre, delta, em * (0.4 + (ARM - 0.4) * share), 0.22 * em);
    g_autoptr(ClewText) count = make_count(caption, direction, counts[direction], favoured);
    clew_text_draw(cr, count, centre.x + delta.x * reach, centre.y + delta.y * ARM * em,
                   (1 - delta.x) / 2.0, (1 - delta.y) / 2.0,
                   favoured ? palette->ink : palette->faint_ink);
  }
  return 2 * half + 0.6 * em;
}

/* Lines break between figures, and never within one. The values are in full ink. */
static ClewText *list_figures(const ClewCaption *caption, ClewColour ink) {
  const ClewReadout *readout = caption->readout;
  g_autoptr(GString) list = g_string_new(NULL);
  gsize ends[CLEW_MAX_FIGURES];
  gsize starts[CLEW_MAX_FIGURES];
  for (guint i = 0; i < readout->n_figures; i++) {
    g_string_append_printf(list, "%s%s ", i > 0 ? EM_SPACE : "", readout->figures[i].label);
    g_string_replace(list, " ", NO_BREAK_SPACE, 0);
    starts[i] = list->len;
    g_string_append(list, readout->figures[i].text);
    g_string_replace(list, " ", NO_BREAK_SPACE, 0);
    ends[i] = list->len;
  }
  ClewText *text = clew_text_new(list->str, SMALL * caption->em, FALSE);
  for (guint i = 0; i < readout->n_figures; i++)
    clew_text_colour(text, starts[i], ends[i], ink);
  return text;
}

void clew_caption_draw(cairo_t *cr, const ClewCaption *caption, const ClewPalette *palette) {
  double em = caption->em;
  double width = caption->width;
  if (caption->readout->has_compass)
    width -= draw_compass(cr, caption, palette);

  g_autoptr(ClewText) title = clew_text_new(caption->title, 1.2 * em, TRUE);
  clew_text_fit(title, width, 1.9 * em);
  clew_text_draw(cr, title, caption->x, caption->y + 0.85 * em, 0, 0.5, palette->ink);

  double y = caption->y + 1.7 * em;
  g_autoptr(ClewText) headline = clew_text_new(caption->readout->headline, em, FALSE);
  clew_text_fit(headline, width, 2.2 * em);
  clew_text_draw(cr, headline, caption->x, y, 0, 0, palette->ink);

  y += clew_text_height(headline) + 0.1 * em;
  g_autoptr(ClewText) figures = list_figures(caption, palette->ink);
  clew_text_fit(figures, width, caption->y + CLEW_CAPTION_HEIGHT * em - y);
  clew_text_draw(cr, figures, caption->x, y, 0, 0, palette->faint_ink);
}
