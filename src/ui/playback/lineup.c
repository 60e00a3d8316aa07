#include "ui/playback/lineup.h"

ClewLineup *clew_lineup_new(GPtrArray *activities) {
  ClewLineup *lineup = g_new(ClewLineup, 1);
  lineup->waiting = activities;
  lineup->players = g_ptr_array_new_with_free_func((GDestroyNotify)clew_player_free);
  return lineup;
}

void clew_lineup_free(gpointer data) {
  ClewLineup *lineup = data;
  g_ptr_array_unref(lineup->waiting);
  g_ptr_array_unref(lineup->players);
  g_free(lineup);
}

void clew_lineup_start(ClewLineup *lineup) {
  while (lineup->waiting->len > 0)
    g_ptr_array_add(lineup->players, clew_player_new(g_ptr_array_steal_index(lineup->waiting, 0)));
}

gboolean clew_lineup_seek(ClewLineup *lineup, guint64 tick, gint64 deadline) {
  gboolean arrived = TRUE;
  for (guint i = 0; i < lineup->players->len; i++) {
    gint64 now = g_get_monotonic_time();
    gint64 share = (deadline - now) / (lineup->players->len - i);
    arrived &= clew_player_seek(lineup->players->pdata[i], tick, now + share);
  }
  return arrived;
}

guint64 clew_lineup_get_tick(const ClewLineup *lineup) {
  guint64 tick = 0;
  for (guint i = 0; i < lineup->players->len; i++)
    tick = MAX(tick, clew_player_get_tick(lineup->players->pdata[i]));
  return tick;
}

guint64 clew_lineup_get_extent(const ClewLineup *lineup) {
  guint64 ticks = 0;
  for (guint i = 0; i < lineup->players->len; i++)
    ticks = MAX(ticks, clew_player_get_activity(lineup->players->pdata[i])->ticks);
  return ticks;
}

gboolean clew_lineup_is_at_end(const ClewLineup *lineup) {
  for (guint i = 0; i < lineup->players->len; i++)
    if (!clew_player_is_at_end(lineup->players->pdata[i]))
      return FALSE;
  return TRUE;
}
