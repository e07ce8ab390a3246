core_sources += files(
  'best-first-places.c',
  'best-first.c',
  'breadth-places.c',
  'breadth-states.c',
  'breadth.c',
  'store.c',
  'stored.c',
  'text-index.c',
)
