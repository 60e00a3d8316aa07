maze_sources += files()
