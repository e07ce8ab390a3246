programs_tests += files(
  'test-watch.c',
  'test-watch-mishaps.c',
)
