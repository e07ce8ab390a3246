core_sources += files(
  'depth-places.c',
  'depth-stack.c',
  'depth-states.c',
  'depth.c',
  'seen.c',
)
