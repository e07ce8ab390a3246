core_sources += files(
  'build.c',
  'case-files.c',
  'diagnostics.c',
  'file-names.c',
  'folder-list.c',
  'program.c',
  'run.c',
  'temp-folder.c',
)

subdir('instrument')
subdir('source')
subdir('testing')
