core_sources += files(
  'authoring.c',
  'choose-draft.c',
  'drawing.c',
  'headers.c',
  'load.c',
  'problem-judge.c',
  'problem.c',
  'reference.c',
  'session.c',
  'settings.c',
)
core_sources += problem_resources

subdir('draft')
subdir('language')
