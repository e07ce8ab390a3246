app_sources += files(
  'findings.c',
  'grid-menu.c',
  'input-box.c',
  'margin.c',
  'watch-side.c',
  'watch-tab-files.c',
  'watch-tab.c',
)
