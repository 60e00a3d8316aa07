route_sources = files(
  'board-file.c',
  'board-scene.c',
  'board.c',
  'finding.c',
  'routes.c',
)
route_deps = [maze_dep]
route_lib = static_library('clew-route', route_sources, dependencies: route_deps)
route_dep = declare_dependency(link_with: route_lib, dependencies: route_deps)
