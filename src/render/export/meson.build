render_sources += files(
  'caption.c',
  'export.c',
  'film.c',
  'layout.c',
  'output.c',
  'sheet.c',
  'swatchbook.c',
)
