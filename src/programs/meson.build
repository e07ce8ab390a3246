core_sources += files(
  'build.c',
  'diagnostics.c',
  'file-names.c',
  'program.c',
  'run.c',
  'temp-folder.c',
)

subdir('instrument')
subdir('source')
subdir('testing')
