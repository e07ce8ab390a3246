app_sources += files(
  'findings.c',
  'input-box.c',
  'margin.c',
  'watch-side.c',
  'watch-tab.c',
)
