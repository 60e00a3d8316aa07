benchmark(
  'scaling',
  executable('bench-scaling', 'bench-scaling.c', dependencies: maze_dep),
  timeout: 900,
)
