app_sources += files(
  'canvas.c',
  'source-view.c',
  'wrap-bin.c',
)
