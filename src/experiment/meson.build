experiment_deps = [maze_dep, route_dep]
experiment_lib = static_library('clew-experiment', files(), dependencies: experiment_deps)
experiment_dep = declare_dependency(link_with: experiment_lib, dependencies: experiment_deps)
