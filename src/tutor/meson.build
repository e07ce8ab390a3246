core_sources += files(
  'editing.c',
  'ghost.c',
  'hand.c',
  'lesson.c',
  'mode.c',
  'navigation.c',
  'playback.c',
  'quiz.c',
  'side-searches.c',
  'state.c',
  'tutor.c',
  'updates.c',
)
