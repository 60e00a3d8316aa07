foreach name : ['files', 'grid', 'parallel', 'player', 'words']
  program = executable('test-' + name, 'test-' + name + '.c', dependencies: support_dep)
  test(name, program, suite: 'core', kwargs: glib_test)
endforeach
