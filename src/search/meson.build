core_sources += files(
  'event.c',
  'path.c',
  'pile.c',
  'search.c',
)

subdir('depth')
subdir('outline')
subdir('stored')
subdir('timeline')
