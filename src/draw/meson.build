draw_sources = files(
  'cache.c',
  'canvas.c',
  'label.c',
  'palette.c',
  'shapes.c',
)
