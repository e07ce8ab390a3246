tools_sources = files(
  'check.c',
  'class-table.c',
  'comparison-texts.c',
  'comparison.c',
  'export.c',
  'failure.c',
  'generate.c',
  'handout.c',
  'loss.c',
  'options.c',
  'program-input.c',
)
