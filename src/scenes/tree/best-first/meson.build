core_sources += files(
  'questions.c',
  'scene.c',
  'style.c',
)
