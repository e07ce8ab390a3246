core_sources += files(
  'drafting.c',
  'layout-shapes.c',
  'layouts.c',
)
