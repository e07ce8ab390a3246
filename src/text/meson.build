text_sources = files(
  'comment.c',
  'decode.c',
  'error.c',
  'format.c',
  'quote.c',
  'reader.c',
  'sample.c',
  'source.c',
  'statement.c',
  'title.c',
)
