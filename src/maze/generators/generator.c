#include "maze/generators/generator.h"

#include "core/error.h"
#include "maze/generators/carver.h"

#include <glib/gi18n.h>

#define PERFECT .perfect = TRUE, .can_braid = TRUE, .can_bias = TRUE

static const ClewGenerator generators[] = {
    {"backtracker", N_("Backtracker"), N_("Long winding passages with few dead ends"), PERFECT,
     &clew_backtracker},
    {"prim", N_("Prim"), N_("Grows outwards from the start, with many short dead ends"), PERFECT,
     &clew_prim},
    {"kruskal", N_("Kruskal"), N_("Opens walls all over until the pieces are one"), PERFECT,
     &clew_kruskal},
    {"wilson", N_("Wilson"), N_("Random walks without their loops; every maze is equally likely"),
     PERFECT, &clew_wilson},
    {"aldous-broder", N_("Aldous–Broder"), N_("One slow random walk; every maze is equally likely"),
     PERFECT, &clew_aldous_broder},
    {"eller", N_("Eller"), N_("Works row by row and remembers only one"), PERFECT, &clew_eller},
    {"hunt-and-kill", N_("Hunt and kill"),
     N_("Winds until it is stuck, then hunts for a new place"), PERFECT, &clew_hunt_and_kill},
    {"growing-tree", N_("Growing tree"), N_("A blend of winding passages and short branches"),
     PERFECT, &clew_growing_tree},
    {"division", N_("Recursive division"), N_("Splits chambers with long walls that have one gap"),
     PERFECT, &clew_division},
    {"binary-tree", N_("Binary tree"), N_("A coin toss for each cell, with a diagonal grain"),
     PERFECT, &clew_binary_tree},
    {"sidewinder", N_("Sidewinder"), N_("Short runs with one way back each"), PERFECT,
     &clew_sidewinder},
    {"caves", N_("Caves"), N_("Rounded caverns joined by tunnels"), .carving = &clew_caves},
    {"rooms", N_("Rooms"), N_("A dungeon of rooms and corridors"), .carving = &clew_rooms},
    {"scatter", N_("Scatter"), N_("An open field strewn with obstacles"), .carving = &clew_scatter},
    {"terrain", N_("Terrain"), N_("Hills that cost more to cross than the valleys between them"),
     .carving = &clew_terrain},
};

guint clew_generator_count(void) {
  return G_N_ELEMENTS(generators);
}

const ClewGenerator *clew_generator_at(guint index) {
  g_return_val_if_fail(index < G_N_ELEMENTS(generators), NULL);
  return &generators[index];
}

const ClewGenerator *clew_generator_find(const char *id, GError **error) {
  g_autoptr(GString) known = g_string_new(NULL);
  for (guint i = 0; i < G_N_ELEMENTS(generators); i++) {
    if (g_str_equal(id, generators[i].id))
      return &generators[i];
    g_string_append_printf(known, "%s%s", i > 0 ? ", " : "", generators[i].id);
  }
  clew_fail(error, CLEW_ERROR_OPTION, _("There is no generator “%s”. Choose one of: %s."), id,
            known->str);
  return NULL;
}

/* Written so that NAN is not one. */
static gboolean is_share(double number) {
  return number >= 0 && number <= 1;
}

gboolean clew_generator_check(const ClewGenerator *generator, const ClewGeneratorSettings *settings,
                              GError **error) {
  if (MIN(settings->width, settings->height) < CLEW_GENERATOR_MIN_SIDE)
    return clew_fail(error, CLEW_ERROR_OPTION,
                     _("%d × %d is too small for a generated maze. Make each side at least %d."),
                     settings->width, settings->height, CLEW_GENERATOR_MIN_SIDE);
  if (!clew_maze_check_size(settings->width, settings->height, error))
    return FALSE;
  if (!is_share(settings->braid))
    return clew_fail(error, CLEW_ERROR_OPTION, _("The braid must be from 0 to 1."));
  if (!is_share(settings->bias))
    return clew_fail(error, CLEW_ERROR_OPTION, _("The strength of the bias must be from 0 to 1."));
  if ((guint)settings->bias_direction > CLEW_WEST)
    return clew_fail(error, CLEW_ERROR_OPTION, _("A bias points north, east, south or west."));
  if (settings->braid > 0 && !generator->can_braid)
    return clew_fail(error, CLEW_ERROR_OPTION,
                     _("“%s” makes an open map, which cannot be braided. Leave the braid at 0, or "
                       "choose a generator of perfect mazes."),
                     _(generator->name));
  if (settings->bias > 0 && !generator->can_bias)
    return clew_fail(error, CLEW_ERROR_OPTION,
                     _("“%s” makes an open map, which cannot be given a bias. Leave the bias at 0, "
                       "or choose a generator of perfect mazes."),
                     _(generator->name));
  return TRUE;
}

const char *clew_bias_direction_id(ClewDirection direction) {
  static const char *const ids[] = {"north", "east", "south", "west"};
  g_return_val_if_fail((guint)direction < G_N_ELEMENTS(ids), NULL);
  return ids[direction];
}
