unit_tests += files(
  'test-check.c',
  'test-class-csv.c',
  'test-comparison.c',
  'test-export.c',
  'test-generate.c',
  'test-kept-reports.c',
  'test-keys.c',
  'test-losses.c',
  'test-output-files.c',
  'test-passage.c',
)
