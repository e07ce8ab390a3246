puzzles_sources += files(
  'bounds.c',
  'chain.c',
  'dot.c',
  'explain.c',
  'format.c',
  'generate.c',
  'graph.c',
  'judge.c',
  'picture.c',
  'rules.c',
  'table.c',
)
