boards_deps = [support_dep, route_dep]
boards_lib = static_library('boards', 'boards.c', dependencies: boards_deps)
boards_dep = declare_dependency(link_with: boards_lib, dependencies: boards_deps)

foreach name : ['board', 'routers', 'verifier', 'route-cli']
  program = executable('test-' + name, 'test-' + name + '.c', dependencies: boards_dep)
  test(name, program, suite: 'route', kwargs: glib_test)
endforeach

program = executable('test-board-look', 'test-board-look.c', dependencies: [boards_dep, render_dep])
# Fontconfig leaks, and the look draws text.
look_test = glib_test + {'env': test_env + {'ASAN_OPTIONS': 'detect_leaks=0'}}
test('board-look', program, suite: 'route', kwargs: look_test)

program = executable('fuzz-board', 'fuzz-board.c', dependencies: [fuzz_dep, boards_dep])
cases = meson.current_source_dir() / 'cases'
test('fuzz-board', program, args: fuzz_args + [cases], suite: 'route', kwargs: fuzz_test)
