core_sources += files(
  'cache.c',
  'canvas.c',
  'label.c',
  'log.c',
  'palette.c',
  'shapes.c',
)
