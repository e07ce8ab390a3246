app_sources += files(
  'gallery-tab.c',
  'notices.c',
  'puzzle-card.c',
  'tab-kinds.c',
  'tab.c',
  'workspace.c',
)

subdir('puzzle')
subdir('test')
subdir('watch')
