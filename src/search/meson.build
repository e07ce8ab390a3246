core_sources += files(
  'event.c',
  'search.c',
)

subdir('depth')
subdir('outline')
subdir('stored')
subdir('timeline')
