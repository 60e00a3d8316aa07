render_sources += files(
  'colours.c',
  'fixtures.c',
  'look.c',
  'substrate.c',
  'swatch.c',
  'tracks.c',
  'unrouted.c',
)
