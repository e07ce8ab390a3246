core_sources += files(
  'call-engine.c',
  'call-style.c',
  'explain.c',
  'grid-step.c',
  'grid-view.c',
  'queue-engine.c',
  'queue-style.c',
  'remarks.c',
  'table.c',
  'variables.c',
  'watched.c',
)
