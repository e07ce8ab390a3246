unit_tests += files(
  'test-deep.c',
  'test-notes.c',
  'test-scenes.c',
  'test-pictures.c',
  'test-steps.c',
)
