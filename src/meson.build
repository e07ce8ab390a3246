# Each folder adds its files to one of these.
platform_sources = []
core_sources = []
app_sources = []

subdir('platform')
subdir('search')
subdir('text')
subdir('draw')
subdir('programs')
subdir('puzzles')
subdir('judges')
subdir('scenes')
subdir('watch')
subdir('document')
subdir('tools')
subdir('tutor')
subdir('cli')

# These files choose their own features of the system's headers, so they have no precompiled one.
platform = static_library(
  'platform',
  platform_sources,
  include_directories: includes,
  dependencies: [gio_dep, platform_deps],
)

# All that needs no GTK, under both programs and the tests.
core_deps = [gio_dep, math_dep, cairo_dep, platform_deps]
core = static_library(
  'core',
  core_sources,
  c_pch: '../build-aux/pch/core-libraries.h',
  link_with: platform,
  include_directories: includes,
  dependencies: core_deps,
)
core_dep = declare_dependency(
  link_with: core,
  include_directories: includes,
  dependencies: core_deps,
)

cli = executable(
  'search-tutor-cli',
  'cli/main.c',
  cli_sources,
  program_resources,
  dependencies: [core_dep, json_dep],
  install: true,
)

subdir('app')

resources = gnome.compile_resources(
  'resources',
  '../ui/resources.xml',
  source_dir: ['../ui', '../data'],
  c_name: 'st',
)

# The window is a library too, so that the tests can run it.
app_deps = [core_dep, gtk_dep, adwaita_dep, sourceview_dep]
app_dep = declare_dependency(
  link_with: static_library(
    'app',
    app_sources,
    resources,
    c_pch: '../build-aux/pch/app-libraries.h',
    dependencies: app_deps,
  ),
  dependencies: app_deps,
)

app = executable(
  'search-tutor',
  'app/main.c',
  program_resources,
  dependencies: app_dep,
  install: true,
  win_subsystem: 'windows',
)
