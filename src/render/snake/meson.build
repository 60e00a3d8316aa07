render_sources += files('look.c')
