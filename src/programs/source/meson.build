core_sources += files(
  'calls.c',
  'declarations.c',
  'definitions.c',
  'expressions.c',
  'operands.c',
  'patch.c',
  'queries.c',
  'statements.c',
  'syntax.c',
  'tokens.c',
  'types.c',
)
