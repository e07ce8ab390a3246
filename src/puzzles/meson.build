core_sources += files(
  'choices.c',
  'listing.c',
  'moment.c',
  'puzzle.c',
  'registry.c',
  'setup.c',
  'technique.c',
)

core_sources += gnome.compile_resources('listings', 'listings.xml', c_name: 'listings')

subdir('alphametic')
subdir('chain')
subdir('mayan')
subdir('maze')
subdir('queens')
subdir('rewrite')
subdir('sticks')
subdir('strategies')
subdir('tiles')
