unit_tests += files(
  'test-cursor.c',
  'test-engines.c',
  'test-limits.c',
  'test-outline.c',
  'test-paths.c',
  'test-timeline.c',
)
