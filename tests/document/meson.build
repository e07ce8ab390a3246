unit_tests += files(
  'test-document.c',
  'test-drafts.c',
  'test-fuzz.c',
  'test-guesses.c',
  'test-lessons.c',
  'test-maze-reading.c',
  'test-reading.c',
  'test-refusals.c',
  'test-storage.c',
)
