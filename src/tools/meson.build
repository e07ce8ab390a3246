core_sources += files(
  'check.c',
  'class-csv.c',
  'class-table.c',
  'comparison-texts.c',
  'comparison.c',
  'export.c',
  'failure.c',
  'generate.c',
  'kept-reports.c',
  'loss.c',
  'options.c',
  'output-files.c',
  'passage.c',
  'problem-form.c',
  'problem-preview.c',
  'test-target.c',
  'textbook-depths.c',
  'watch-file.c',
)

subdir('paper')
