core_sources += files(
  'attacks.c',
  'contest.c',
  'explain.c',
  'format.c',
  'judge.c',
  'parse.c',
  'picture.c',
  'queens.c',
  'rules.c',
  'undo.c',
)
