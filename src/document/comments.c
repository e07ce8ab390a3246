#include "document/comments.h"

#include <string.h>

#define ABOVE "(comment above) "
#define WITHIN "(comment within) "

/* Empties @run, which holds whole lines, into a key of @text. */
static void
hide_run (GString *text, GString *run, const char *prefix)
{
  g_autofree char *value = g_uri_escape_string (run->str, " ", TRUE);

  if (run->len > 0)
    g_string_append_printf (text, "%s%" G_GSIZE_FORMAT "=|%s\n", prefix, text->len, value);
  g_string_truncate (run, 0);
}

char *
comments_hide (const char *const *lines)
{
  GString *text = g_string_new (NULL);
  g_autoptr (GString) run = g_string_new (NULL);

  for (; *lines != NULL; lines++)
    {
      char first = (*lines)[strspn (*lines, " \t")];

      if (first == '#' || first == '\0')
        g_string_append_printf (run, "%s\n", first == '#' ? *lines : "");
      else if (first == '[')
        {
          g_string_append_printf (text, "%s\n", *lines);
          hide_run (text, g_string_erase (run, 0, (gssize) strspn (run->str, "\n")), ABOVE);
        }
      else
        {
          hide_run (text, run, WITHIN);
          g_string_append_printf (text, "%s\n", *lines);
        }
    }
  while (g_str_has_suffix (run->str, "\n\n") || g_str_equal (run->str, "\n"))
    g_string_truncate (run, run->len - 1);
  hide_run (text, run, WITHIN);
  return g_string_free (text, FALSE);
}

gboolean
key_is_comment (const char *key)
{
  return g_str_has_prefix (key, ABOVE) || g_str_has_prefix (key, WITHIN);
}

static void
write_key (GString *text, GKeyFile *keys, const char *group, const char *key)
{
  g_autofree char *value = g_key_file_get_value (keys, group, key, NULL);
  g_autofree char *comment =
    key_is_comment (key) && *value == '|' ? g_uri_unescape_string (value + 1, NULL) : NULL;

  if (comment != NULL)
    g_string_append (text, comment);
  else
    g_string_append_printf (text, "%s=%s\n", key, value);
}

static void
write_group (GString *text, GKeyFile *keys, const char *group)
{
  g_auto (GStrv) names = g_key_file_get_keys (keys, group, NULL, NULL);
  g_autoptr (GString) body = g_string_new (NULL);

  if (text->len > 0)
    g_string_append_c (text, '\n');
  for (char **name = names; *name != NULL; name++)
    write_key (g_str_has_prefix (*name, ABOVE) ? text : body, keys, group, *name);
  g_string_append_printf (text, "[%s]\n%s", group, body->str);
}

char *
comments_write_keys (GKeyFile *keys, const GPtrArray *sequence)
{
  g_auto (GStrv) groups = g_key_file_get_groups (keys, NULL);
  GString *text = g_string_new (NULL);
  guint next = 0;

  for (char **group = groups; *group != NULL; group++)
    if (sequence != NULL
        && g_ptr_array_find_with_equal_func ((GPtrArray *) sequence, *group, g_str_equal, NULL))
      write_group (text, keys, g_ptr_array_index (sequence, next++));
    else
      write_group (text, keys, *group);
  return g_string_free (text, FALSE);
}

void
comments_outlive_group (GKeyFile *keys, const char *group)
{
  g_auto (GStrv) names = g_key_file_get_keys (keys, group, NULL, NULL);
  g_autoptr (GString) run = g_string_new (NULL);
  gsize count = 0;

  for (char **name = names; name != NULL && *name != NULL; name++)
    if (key_is_comment (*name))
      write_key (run, keys, group, *name);
  g_key_file_remove_group (keys, group, NULL);
  while (g_str_has_suffix (run->str, "\n\n"))
    g_string_truncate (run, run->len - 1);

  g_auto (GStrv) groups = g_key_file_get_groups (keys, &count);
  g_autofree char *escaped = g_uri_escape_string (run->str, " ", TRUE);
  g_autofree char *value = g_strconcat ("|", escaped, NULL);

  if (run->len > 0 && count > 0)
    g_key_file_set_value (keys, groups[count - 1], WITHIN "last", value);
}
