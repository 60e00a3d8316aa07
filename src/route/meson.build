route_deps = [maze_dep]
route_lib = static_library('clew-route', files(), dependencies: route_deps)
route_dep = declare_dependency(link_with: route_lib, dependencies: route_deps)
