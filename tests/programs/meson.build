unit_tests += files(
  'test-case-files.c',
  'test-roster.c',
)
programs_tests += files(
  'test-rewriter.c',
  'test-running.c',
  'test-testing.c',
  'test-verdicts.c',
)
