render_sources += files('body.c', 'figures.c', 'look.c')
