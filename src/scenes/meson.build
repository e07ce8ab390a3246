core_sources += files(
  'style.c',
  'walk.c',
)

subdir('map')
subdir('questions')
subdir('tree')
