unit_tests += files(
  'test-case-files.c',
  'test-edits.c',
  'test-inquiry.c',
  'test-outputs.c',
  'test-rare-edits.c',
  'test-roster.c',
  'test-suite.c',
  'test-syntax.c',
  'test-watch-source.c',
)
unit_tests += files('test-cache.c')

programs_tests += files(
  'test-compilers.c',
  'test-rewriter.c',
  'test-risks.c',
  'test-running.c',
  'test-several-bugs.c',
  'test-testing.c',
  'test-verdicts.c',
  'test-wrong-line.c',
)
