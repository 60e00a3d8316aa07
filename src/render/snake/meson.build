render_sources += files('figures.c', 'look.c')
