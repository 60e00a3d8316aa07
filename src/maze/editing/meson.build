maze_sources += files(
  'change.c',
  'delta.c',
  'markers.c',
  'painting.c',
  'region.c',
  'selection.c',
  'shapes.c',
  'transform.c',
  'whole.c',
)
