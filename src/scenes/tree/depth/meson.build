core_sources += files(
  'calls.c',
  'loss.c',
  'questions.c',
  'scene.c',
  'style.c',
)
