unit_tests += files(
  'test-contests.c',
  'test-evidence.c',
  'test-formats.c',
)
