programs_sources += files(
  'call-engine.c',
  'declarations.c',
  'details.c',
  'excerpt.c',
  'explain.c',
  'fetch.c',
  'probes.c',
  'queue-engine.c',
  'queue-tree.c',
  'record.c',
  'recorder.c',
  'remarks.c',
  'rewriter.c',
  'shape.c',
  'subjects.c',
  'syntax.c',
  'tokens.c',
  'unrestored.c',
  'value.c',
  'variables.c',
  'watch.c',
  'watched.c',
)

# The code that is added to a watched program.
programs_sources += gnome.compile_resources(
  'watch-resources',
  'runtime/resources.xml',
  source_dir: ['runtime', '../../platform' / (host_machine.system() == 'windows' ? 'windows' : 'linux')],
  c_name: 'watch',
)
