app_sources += files(
  'class-rows.c',
  'class-tab.c',
  'common.c',
  'compiler-choice.c',
  'program-tab.c',
  'test-bar.c',
  'test-job.c',
  'test-tab.c',
  'verdict-view.c',
)
