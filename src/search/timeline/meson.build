core_sources += files(
  'cursor.c',
  'seeker.c',
  'survey.c',
  'timeline.c',
  'tree.c',
)
