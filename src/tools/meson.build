tools_sources = files(
  'check.c',
  'comparison.c',
  'export.c',
  'generate.c',
  'handout.c',
  'options.c',
  'program-input.c',
)
