route_sources = files(
  'bidder.c',
  'board-file.c',
  'board-scene.c',
  'board.c',
  'check-detours.c',
  'check-pins.c',
  'check-tracks.c',
  'copper.c',
  'drawing.c',
  'finding.c',
  'improve.c',
  'lee.c',
  'negotiate.c',
  'negotiation.c',
  'router.c',
  'routes.c',
  'routing-text.c',
  'routing.c',
  'verifier.c',
)
route_deps = [maze_dep]
route_lib = static_library('clew-route', route_sources, dependencies: route_deps)
route_dep = declare_dependency(link_with: route_lib, dependencies: route_deps)
