core_sources += files(
  'call-engine.c',
  'explain.c',
  'queue-engine.c',
  'remarks.c',
  'variables.c',
  'watched.c',
)
