core_sources += files(
  'loss.c',
  'questions.c',
  'scene.c',
  'style.c',
)
