snake_deps = [maze_dep]
snake_lib = static_library(
  'clew-snake',
  files(
    'board.c',
    'game.c',
    'pilots/astar.c',
    'pilots/beam.c',
    'pilots/bfs.c',
    'pilots/cycle.c',
    'pilots/fill.c',
    'pilots/pilot.c',
    'pilots/safe.c',
    'pilots/streets.c',
    'pilots/survey.c',
    'pilots/tour.c',
    'report.c',
    'snake.c',
    'tape.c',
  ),
  dependencies: snake_deps,
)
snake_dep = declare_dependency(link_with: snake_lib, dependencies: snake_deps)
