core_sources += files(
  'check.c',
  'class-csv.c',
  'class-table.c',
  'comparison-texts.c',
  'comparison.c',
  'export.c',
  'failure.c',
  'generate.c',
  'loss.c',
  'options.c',
  'output-files.c',
  'textbook-depths.c',
)

subdir('paper')
