core_sources += files(
  'nested-outlining.c',
  'outline.c',
  'outliner.c',
  'shade-builder.c',
  'stored-outlining.c',
)
