core_sources += files(
  'array-queues.c',
  'cells.c',
  'counters.c',
  'grid-plan.c',
  'layer-plan.c',
  'library-queues.c',
  'origins.c',
  'probe-layers.c',
  'probe-sites.c',
  'probes.c',
  'queue.c',
  'rewrite-array-queue.c',
  'rewrite-calls.c',
  'rewrite-library-queue.c',
  'rewrite-queue.c',
  'rewriter.c',
  'rewriting.c',
  'steps.c',
  'subjects.c',
  'suspects.c',
)

# The code that is added to a watched program.
core_sources += gnome.compile_resources(
  'watch-resources',
  'runtime/resources.xml',
  source_dir: ['runtime', '../../platform' / (host_machine.system() == 'windows' ? 'windows' : 'linux')],
  c_name: 'watch',
)
