snake_deps = [maze_dep]
snake_lib = static_library('clew-snake', files(), dependencies: snake_deps)
snake_dep = declare_dependency(link_with: snake_lib, dependencies: snake_deps)
