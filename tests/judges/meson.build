unit_tests += files(
  'test-contests.c',
  'test-descriptions.c',
  'test-evidence.c',
  'test-formats.c',
)

programs_tests += files('test-problems.c')
