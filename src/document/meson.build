document_sources = files(
  'bookmarks.c',
  'detect.c',
  'document.c',
  'draft.c',
  'keys.c',
  'shelf.c',
  'storage.c',
  'viewpoint.c',
)
