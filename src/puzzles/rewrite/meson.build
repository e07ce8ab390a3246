puzzles_sources += files(
  'counts.c',
  'explain.c',
  'format.c',
  'generate.c',
  'judge.c',
  'picture.c',
  'rewrite.c',
  'rules.c',
)
