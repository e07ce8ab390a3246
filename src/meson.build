subdir('search')
subdir('text')
subdir('draw')
subdir('puzzles')
subdir('document')
subdir('scenes')
subdir('tutor')
subdir('cli')

# All that needs no GTK, under both programs and the tests.
core_deps = [gio_dep, math_dep, cairo_dep]
core = static_library(
  'core',
  search_sources,
  text_sources,
  draw_sources,
  puzzles_sources,
  document_sources,
  scenes_sources,
  tutor_sources,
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
  dependencies: [core_dep, json_dep],
  install: true,
)
