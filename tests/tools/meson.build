unit_tests += files(
  'test-check.c',
  'test-comparison.c',
  'test-export.c',
  'test-generate.c',
  'test-losses.c',
)
