app_sources = files(
  'application.c',
  'settings.c',
)

subdir('dialogs')
subdir('panes')
subdir('widgets')
subdir('window')
