app_sources += files(
  'canvas.c',
  'wrap-bin.c',
)
