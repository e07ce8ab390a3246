core_sources += files(
  'joined.c',
  'loss.c',
  'paint.c',
  'questions.c',
  'scene.c',
  'style.c',
)
