tutor_sources = files(
  'check.c',
  'comparison.c',
  'generate.c',
  'language.c',
  'options.c',
)
