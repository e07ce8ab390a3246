core_sources += files(
  'columns.c',
  'direction-across.c',
  'direction-down.c',
  'dot.c',
  'fitting.c',
  'layers.c',
  'marks.c',
  'painter.c',
  'scene.c',
  'tidy.c',
  'top-down.c',
)

subdir('best-first')
subdir('breadth')
subdir('depth')
