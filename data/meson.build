schema = files(app_id + '.gschema.xml')
install_data(schema, install_dir: datadir / 'glib-2.0' / 'schemas')

# For the tests, and for running from the build folder: GSETTINGS_SCHEMA_DIR is this folder.
compiled_schemas = gnome.compile_schemas(build_by_default: true, depend_files: schema)

gnome.post_install(glib_compile_schemas: true)
