app_sources += files(
  'background.c',
  'findings.c',
  'input-box.c',
  'margin.c',
  'watch-side.c',
  'watch-tab.c',
)
