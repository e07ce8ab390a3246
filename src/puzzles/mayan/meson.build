core_sources += files(
  'cascade.c',
  'contest.c',
  'editor.c',
  'explain.c',
  'format.c',
  'generate.c',
  'grid.c',
  'judge.c',
  'mayan.c',
  'picture.c',
  'rules.c',
  'shifts.c',
)
