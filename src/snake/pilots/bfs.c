#include "snake/pilots/pilot.h"

static void think(gpointer pathfinder, const ClewPosition *position, ClewThought *thought) {
  thought->tentative = TRUE;
  if (!clew_thought_seek_food(thought, position, pathfinder, CLEW_PATHFINDER_BFS))
    clew_thought_drift(thought, position);
}

const ClewPilotClass clew_bfs_pilot = {
    .make = clew_pilot_make_pathfinder,
    .free = clew_pilot_free_pathfinder,
    .think = think,
    .legend = clew_pathfinder_pilot_legend,
};
