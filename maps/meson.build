sample_resources = gnome.compile_resources('samples', 'samples.gresource.xml', c_name: 'samples')

install_subdir(
  meson.current_source_dir(),
  install_dir: get_option('datadir') / 'clew',
  exclude_files: ['meson.build', 'samples.gresource.xml'],
)
