#pragma once

#include "core/player.h"

/* A race's players, side by side. A lineup belongs to one thread at a time. */
typedef struct {
  GPtrArray *waiting; /* ClewActivity, until they are started. */
  GPtrArray *players; /* ClewPlayer */
} ClewLineup;

/* Takes a GPtrArray of ClewActivity that frees its elements. */
ClewLineup *clew_lineup_new(GPtrArray *activities);
void clew_lineup_free(gpointer data);

/* Makes the players, if that has not been done. */
void clew_lineup_start(ClewLineup *lineup);
/* As clew_player_seek, with the time shared among the players. */
gboolean clew_lineup_seek(ClewLineup *lineup, guint64 tick, gint64 deadline);

/* Of the player that is furthest on. */
guint64 clew_lineup_get_tick(const ClewLineup *lineup);
/* The furthest that any activity has ever been. */
guint64 clew_lineup_get_extent(const ClewLineup *lineup);
gboolean clew_lineup_is_at_end(const ClewLineup *lineup);
