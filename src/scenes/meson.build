scenes_sources = files(
  'breadth-scene.c',
  'depth-scene.c',
  'dot.c',
  'marks.c',
  'overview.c',
  'painter.c',
  'question.c',
  'scene.c',
  'side-by-side.c',
  'tidy.c',
  'walk.c',
)
