app_sources += files(
  'canvas.c',
  'source-view.c',
  'tail-row.c',
  'text-field.c',
  'whole-lines.c',
  'wrap-bin.c',
)
