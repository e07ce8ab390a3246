window_tests += files(
  'test-window-class.c',
  'test-window-editing.c',
  'test-window-files.c',
  'test-window-map.c',
  'test-window-maze.c',
  'test-window-problems.c',
  'test-window-reach.c',
  'test-window-stress.c',
  'test-window-tabs.c',
  'test-window-testing.c',
  'test-window-watch.c',
  'test-window.c',
)
