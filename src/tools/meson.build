core_sources += files(
  'check.c',
  'class-table.c',
  'comparison-texts.c',
  'comparison.c',
  'export.c',
  'failure.c',
  'generate.c',
  'loss.c',
  'options.c',
  'textbook-depths.c',
)

subdir('paper')
