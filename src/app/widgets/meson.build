app_sources += files(
  'canvas.c',
  'source-view.c',
  'tail-row.c',
  'wrap-bin.c',
)
