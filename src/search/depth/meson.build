core_sources += files(
  'depth-places.c',
  'depth-states.c',
  'depth.c',
  'seen.c',
)
