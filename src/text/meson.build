text_sources = files(
  'decode.c',
  'error.c',
  'format.c',
  'quote.c',
  'reader.c',
  'sample.c',
  'source.c',
  'title.c',
)
