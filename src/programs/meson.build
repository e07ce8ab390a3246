core_sources += files(
  'build.c',
  'case-files.c',
  'cache.c',
  'compile.c',
  'diagnostics.c',
  'file-names.c',
  'folder-list.c',
  'precompiled.c',
  'program.c',
  'room.c',
  'run.c',
  'temp-folder.c',
  'toolchain.c',
)

subdir('edits')
subdir('instrument')
subdir('source')
subdir('testing')
