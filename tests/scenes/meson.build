unit_tests += files(
  'test-scenes.c',
  'test-pictures.c',
)
