core_sources += files(
  'contest.c',
  'counts.c',
  'estimate.c',
  'explain.c',
  'format.c',
  'generate.c',
  'judge.c',
  'mistakes.c',
  'picture.c',
  'rewrite.c',
  'rows.c',
  'rules.c',
)
