unit_tests += files(
  'test-answers.c',
  'test-bounds.c',
  'test-conformance.c',
  'test-maze.c',
  'test-queens.c',
  'test-sentences.c',
  'test-sticks.c',
  'test-sums.c',
  'test-tiles.c',
)

programs_tests += files(
  'test-listings.c',
)
