app_sources = files(
  'application.c',
  'desktop.c',
  'settings.c',
)

subdir('dialogs')
subdir('panes')
subdir('widgets')
subdir('window')
