#include "cli/json.h"

#include <stdio.h>

/* Jansson refuses what is not UTF-8, as the output of a student's program may well be. */
static json_t *
new_string (const char *text)
{
  if (text == NULL)
    return json_null ();

  g_autofree char *valid = g_utf8_make_valid (text, -1);

  return json_string (valid);
}

static json_t *
add (json_t *object, const char *key, json_t *value)
{
  json_object_set_new (object, key, value);
  return value;
}

void
json_add_string (json_t *object, const char *key, const char *value)
{
  add (object, key, new_string (value));
}

void
json_add_count (json_t *object, const char *key, guint64 value)
{
  add (object, key, json_integer ((json_int_t) value));
}

void
json_add_number (json_t *object, const char *key, double value)
{
  add (object, key, json_real (value));
}

void
json_add_boolean (json_t *object, const char *key, gboolean value)
{
  add (object, key, json_boolean (value));
}

void
json_add_null (json_t *object, const char *key)
{
  add (object, key, json_null ());
}

void
json_append_string (json_t *array, const char *value)
{
  json_array_append_new (array, new_string (value));
}

json_t *
json_add_object (json_t *object, const char *key)
{
  return add (object, key, json_object ());
}

json_t *
json_add_array (json_t *object, const char *key)
{
  return add (object, key, json_array ());
}

json_t *
json_append_object (json_t *array)
{
  json_t *object = json_object ();

  json_array_append_new (array, object);
  return object;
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
  g_autoptr (json_t) string = new_string (text);

  json_dump_callback (string, append_piece, out, JSON_ENCODE_ANY);
}

void
print_json (const json_t *root)
{
  g_autoptr (GString) line = g_string_new (NULL);

  json_dump_callback (root, append_piece, line, JSON_COMPACT);
  puts (line->str);
}
