core_sources += files(
  'probes.c',
  'rewriter.c',
  'subjects.c',
)

# The code that is added to a watched program.
core_sources += gnome.compile_resources(
  'watch-resources',
  'runtime/resources.xml',
  source_dir: ['runtime', '../../platform' / (host_machine.system() == 'windows' ? 'windows' : 'linux')],
  c_name: 'watch',
)
