draw_sources = files(
  'canvas.c',
  'label.c',
  'palette.c',
  'shapes.c',
  'stamp.c',
)
