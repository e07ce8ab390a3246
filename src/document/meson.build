document_sources = files(
  'bookmarks.c',
  'detect.c',
  'document.c',
  'keys.c',
  'storage.c',
  'viewpoint.c',
)
