app_sources += files(
  'gallery-tab.c',
  'notices.c',
  'puzzle-card.c',
  'puzzle-tab.c',
  'tab-kinds.c',
  'tab.c',
  'watch-tab.c',
  'workspace.c',
)
