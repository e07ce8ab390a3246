search_sources = files(
  'breadth.c',
  'cursor.c',
  'depth.c',
  'event.c',
  'outline.c',
  'profile.c',
  'search.c',
  'seeker.c',
  'seen.c',
  'store.c',
  'timeline.c',
  'tree.c',
)
