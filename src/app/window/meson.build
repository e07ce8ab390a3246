app_sources += files(
  'window-actions.c',
  'window-drafts.c',
  'window-export.c',
  'window-focus.c',
  'window-keys.c',
  'window-open.c',
  'window-save.c',
  'window-sources.c',
  'window.c',
)
