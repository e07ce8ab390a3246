text_sources = files(
  'decode.c',
  'error.c',
  'format.c',
  'page.c',
  'quote.c',
  'reader.c',
  'source.c',
  'title.c',
)
