core_sources += files(
  'bookmarks.c',
  'cases.c',
  'comments.c',
  'detect.c',
  'document.c',
  'draft-files.c',
  'draft-store.c',
  'draft.c',
  'keys.c',
  'lessons.c',
  'saved-place.c',
  'storage.c',
)

core_sources += gnome.compile_resources(
  'lessons-data',
  '../../data/lessons/lessons.xml',
  source_dir: '../../data/lessons',
  c_name: 'lessons',
)
