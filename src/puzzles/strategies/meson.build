core_sources += files(
  'queues.c',
  'rounds.c',
)
