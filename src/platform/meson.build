platform_sources = files(
  'language.c',
  'process-linux.c',
  'sandbox-linux.c',
  'tools-linux.c',
  'usage-linux.c',
)
