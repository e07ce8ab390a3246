app_sources = files(
  'application.c',
  'arguments.c',
  'desktop.c',
  'launch.c',
  'settings.c',
)

subdir('dialogs')
subdir('panes')
subdir('tabs')
subdir('testing')
subdir('watch')
subdir('widgets')
subdir('window')
