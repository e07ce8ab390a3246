unit_tests += files(
  'test-tutor.c',
  'test-tutor-pruning.c',
)
