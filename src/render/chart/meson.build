render_sources += files('axis.c', 'chart-painter.c', 'series.c')
