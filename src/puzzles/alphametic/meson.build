puzzles_sources += files(
  'alphametic.c',
  'candidates.c',
  'explain.c',
  'format.c',
  'generate.c',
  'judge.c',
  'parse.c',
  'picture.c',
  'rules.c',
  'solutions.c',
)
