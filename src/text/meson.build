core_sources += files(
  'comment.c',
  'decode.c',
  'error.c',
  'file-name.c',
  'format.c',
  'html.c',
  'quote.c',
  'reader.c',
  'source.c',
  'statement.c',
  'title.c',
  'trimming.c',
)
