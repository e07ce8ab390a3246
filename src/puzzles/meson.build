puzzles_sources = files(
  'moment.c',
  'problem.c',
  'puzzle.c',
  'registry.c',
  'technique.c',
)

subdir('alphametic')
subdir('chain')
subdir('mayan')
subdir('rewrite')
