foreach name : ['experiment', 'experiment-command']
  program = executable(
    'test-' + name,
    'test-' + name + '.c',
    dependencies: [support_dep, experiment_dep],
  )
  test(name, program, suite: 'experiment', kwargs: glib_test)
endforeach
