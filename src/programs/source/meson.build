core_sources += files(
  'declarations.c',
  'syntax.c',
  'tokens.c',
)
