datadir = get_option('datadir')

schema = files(app_id + '.gschema.xml')
install_data(schema, install_dir: datadir / 'glib-2.0' / 'schemas')
# For running from the build tree.
compiled_schemas = gnome.compile_schemas(build_by_default: true, depend_files: schema)

install_subdir('icons', install_dir: datadir)
