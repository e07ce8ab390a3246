app_sources += files(
  'canvas.c',
  'source-view.c',
  'tail-row.c',
  'text-field.c',
  'wrap-bin.c',
)
