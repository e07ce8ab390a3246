document_sources = files(
  'bookmarks.c',
  'comments.c',
  'detect.c',
  'document.c',
  'draft-files.c',
  'draft-store.c',
  'draft.c',
  'keys.c',
  'saved-place.c',
  'storage.c',
)
