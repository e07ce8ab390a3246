core_sources += files(
  'details.c',
  'excerpt.c',
  'fetch.c',
  'queue-tree.c',
  'record.c',
  'recorder.c',
  'shape.c',
  'unrestored.c',
  'value.c',
  'watch.c',
)
