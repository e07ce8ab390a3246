cli_sources = files(
  'check.c',
  'cli.c',
  'compare.c',
  'generate.c',
  'report.c',
  'solve.c',
  'techniques.c',
  'trace.c',
)
