core_sources += files(
  'exercises.c',
  'handout.c',
  'sheets.c',
  'worksheet.c',
)
