core_sources += files(
  'question.c',
)
