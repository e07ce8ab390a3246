platform_sources = files(
  'language.c',
)
