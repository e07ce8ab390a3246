core_sources += files(
  'chart-key.c',
  'depth-chart.c',
  'depth-counts.c',
  'icicle.c',
  'map.c',
  'mapper.c',
  'overview.c',
  'shading.c',
  'side-by-side.c',
)
