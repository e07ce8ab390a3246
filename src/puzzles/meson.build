puzzles_sources = files(
  'choices.c',
  'listing.c',
  'moment.c',
  'problem.c',
  'puzzle.c',
  'registry.c',
  'technique.c',
)

puzzles_sources += gnome.compile_resources('listings', 'listings.xml', c_name: 'listings')

subdir('alphametic')
subdir('chain')
subdir('mayan')
subdir('queens')
subdir('rewrite')
subdir('sticks')
subdir('tiles')
