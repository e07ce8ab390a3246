scenes_sources = files(
  'breadth-scene.c',
  'contrast.c',
  'depth-scene.c',
  'dot.c',
  'marks.c',
  'overview.c',
  'painter.c',
  'scene.c',
  'tidy.c',
)
