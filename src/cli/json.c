#include "cli/json.h"

#include <stdio.h>

/* Jansson refuses what is not UTF-8, as the output of a student's program may well be. */
json_t *
json_text (const char *text)
{
  if (text == NULL)
    return json_null ();

  g_autofree char *valid = g_utf8_make_valid (text, -1);

  return json_string (valid);
}

static int
append_piece (const char *piece, size_t length, void *out)
{
  g_string_append_len (out, piece, (gssize) length);
  return 0;
}

void
json_quote (GString *out, const char *text)
{
  g_autoptr (json_t) string = json_text (text);

  json_dump_callback (string, append_piece, out, JSON_ENCODE_ANY);
}

void
print_json (const json_t *root)
{
  g_autoptr (GString) line = g_string_new (NULL);

  json_dump_callback (root, append_piece, line, JSON_COMPACT);
  puts (line->str);
}
