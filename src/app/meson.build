app_sources += files(
  'application.c',
  'arguments.c',
  'desktop.c',
  'help.c',
  'launch.c',
  'settings.c',
)

subdir('dialogs')
subdir('tabs')
subdir('widgets')
subdir('window')
