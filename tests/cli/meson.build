unit_tests += files(
  'test-cli.c',
)
programs_tests += files(
  'test-class.c',
)
