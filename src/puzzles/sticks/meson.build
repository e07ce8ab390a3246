core_sources += files(
  'contest.c',
  'explain.c',
  'format.c',
  'generate.c',
  'judge.c',
  'layout.c',
  'lengths.c',
  'parse.c',
  'picture.c',
  'pieces.c',
  'rules.c',
  'sticks.c',
)
