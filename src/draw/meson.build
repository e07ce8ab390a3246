core_sources += files(
  'cache.c',
  'canvas.c',
  'label.c',
  'lattice-cells.c',
  'lattice-marks.c',
  'lattice.c',
  'log.c',
  'palette.c',
  'shapes.c',
  'strip.c',
)
