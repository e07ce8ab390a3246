core_sources += files(
  'cases.c',
  'draw.c',
  'evidence.c',
  'neighbors.c',
  'puzzle-judge.c',
  'ruling.c',
  'simplify.c',
)
