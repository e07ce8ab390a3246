core_sources += files(
  'scene.c',
  'style.c',
)
