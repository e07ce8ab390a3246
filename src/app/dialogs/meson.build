app_sources += files(
  'bookmark-row.c',
  'bookmarks-dialog.c',
  'check-dialog.c',
  'dialogs.c',
  'lessons-dialog.c',
)
