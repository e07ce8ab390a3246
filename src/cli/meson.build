cli_sources = files(
  'check.c',
  'cli.c',
  'compare.c',
  'export.c',
  'generate.c',
  'json.c',
  'profile.c',
  'report.c',
  'solve.c',
  'techniques.c',
  'trace.c',
  'watching.c',
)
