tutor_sources = files(
  'editing.c',
  'ghost.c',
  'hand.c',
  'lesson.c',
  'loss.c',
  'moving.c',
  'playing.c',
  'tutor.c',
)
