programs_tests += files(
  'test-watch.c',
  'test-watch-boards.c',
  'test-watch-grid.c',
  'test-watch-mishaps.c',
  'test-watch-queues.c',
)
