schema = files(app_id + '.gschema.xml')
install_data(schema, install_dir: datadir / 'glib-2.0' / 'schemas')

# For the tests, and for running from the build folder: GSETTINGS_SCHEMA_DIR is this folder.
compiled_schemas = gnome.compile_schemas(build_by_default: true, depend_files: schema)

po_dir = meson.project_source_root() / 'po'
desktop_entry = i18n.merge_file(
  input: app_id + '.desktop.in',
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'applications',
)
metainfo = i18n.merge_file(
  input: configure_file(
    input: app_id + '.metainfo.xml.in',
    output: app_id + '.metainfo.xml.in',
    configuration: {'VERSION': meson.project_version(), 'DATE': release_date},
  ),
  output: app_id + '.metainfo.xml',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'metainfo',
)
mime_type = i18n.merge_file(
  input: app_id + '.mime.xml.in',
  output: app_id + '.xml',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'mime' / 'packages',
)

icon = files('icons' / app_id + '.svg')
symbolic_icon = files('icons' / app_id + '-symbolic.svg')
install_data(icon, install_dir: datadir / 'icons' / 'hicolor' / 'scalable' / 'apps')
install_data(symbolic_icon, install_dir: datadir / 'icons' / 'hicolor' / 'symbolic' / 'apps')

completion = files('completion.bash')
man_pages = []
foreach program : ['search-tutor', 'search-tutor-cli']
  man_pages += configure_file(
    input: 'man' / program + '.1.in',
    output: program + '.1',
    configuration: {'VERSION': meson.project_version()},
  )
  # bash-completion loads a file by the name of the command.
  install_data(completion, rename: program, install_dir: datadir / 'bash-completion' / 'completions')
endforeach
install_man(man_pages)

subdir('help')

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: true,
  update_desktop_database: true,
  update_mime_database: true,
)

if get_option('tests')
  check_data = find_program(meson.project_source_root() / 'build-aux' / 'check-data')
  data_checks = {
    'completion': [completion, cli],
    'desktop-entry': [desktop_entry],
    'icons': [icon, symbolic_icon],
    'man-pages': [man_pages, cli],
    'metainfo': [metainfo],
    'mime-type': [mime_type],
    'schema': [schema],
  }
  foreach name, inputs : data_checks
    test(name, check_data, args: [name, inputs], suite: 'data')
  endforeach
  test('help', check_data, args: ['help', meson.project_build_root(), help_dir], depends: help_files, suite: 'data')
endif
