#include "document/keys.h"

#include "document/comments.h"
#include "text/format.h"

#include <glib/gi18n.h>
#include <string.h>

static GStrv
split_lines (const char *text)
{
  g_autoptr (GString) plain = g_string_new (g_str_has_prefix (text, "\uFEFF") ? text + 3 : text);
  gsize kept = 0;

  for (gsize i = 0; i < plain->len; i++)
    if (plain->str[i] != '\x1A' && (plain->str[i] != '\r' || plain->str[i + 1] != '\n'))
      plain->str[kept++] = (char) (plain->str[i] == '\r' ? '\n' : plain->str[i]);
  return g_strsplit (g_string_truncate (plain, kept)->str, "\n", -1);
}

static gboolean
opens_group (const char *line, const char *group)
{
  g_autofree char *bare = g_strstrip (g_strdup (line));
  g_autofree char *heading = g_strdup_printf ("[%s]", group);

  return g_str_equal (bare, heading);
}

gboolean
keys_are_in (const char *text)
{
  g_auto (GStrv) lines = strstr (text, "[" MAIN_GROUP "]") != NULL ? split_lines (text) : NULL;

  for (guint i = 0; lines != NULL && lines[i] != NULL; i++)
    if (opens_group (lines[i], MAIN_GROUP))
      return TRUE;
  return FALSE;
}

static gboolean
load (GKeyFile *keys, const char *text)
{
  return g_key_file_load_from_data (keys, text, -1, G_KEY_FILE_KEEP_TRANSLATIONS, NULL);
}

static void
report_bad_line (GStrv lines, GError **error)
{
  g_autoptr (GKeyFile) keys = g_key_file_new ();
  guint bad = 0;

  for (; lines[bad] != NULL && lines[bad + 1] != NULL; bad++)
    {
      g_autofree char *alone = g_strdup_printf ("[" MAIN_GROUP "]\n%s\n", lines[bad]);

      if (!load (keys, alone))
        break;
    }
  text_fail (
    error, (Span){ (int) bad + 1, 1, 0 },
    _ (
      "“%s” is no line of a .puzzle file; expected [Group] or Key=value, with \\n for a line break"),
    BRIEF (lines[bad]));
}

GKeyFile *
keys_parse (const char *text, GError **error)
{
  g_autoptr (GKeyFile) keys = g_key_file_new ();
  g_auto (GStrv) lines = split_lines (text);
  gboolean begun = FALSE;

  /* Titles and fences around a file that was pasted. */
  for (guint i = 0; lines[i] != NULL; i++)
    {
      begun |= lines[i][strspn (lines[i], " \t")] == '[';
      if ((!begun && *lines[i] != '#') || g_str_has_prefix (lines[i], "```"))
        *lines[i] = '\0';
      /* GKeyFile refuses any other, and by now the text is UTF-8 whatever its file was. */
      if (strstr (lines[i], "Encoding") != NULL
          && g_regex_match_simple ("^\\s*Encoding\\s*=", lines[i], 0, 0))
        {
          g_free (lines[i]);
          lines[i] = g_strdup ("Encoding=UTF-8");
        }
    }

  g_autofree char *plain = comments_hide ((const char *const *) lines);

  if (load (keys, plain))
    return g_steal_pointer (&keys);
  report_bad_line (lines, error);
  return NULL;
}

/* Sets @value to a copy of the line's raw value. */
static Span
find_value (const char *text, const char *group, const char *key, char **value)
{
  g_auto (GStrv) lines = split_lines (text);
  Span span = START_OF_TEXT;
  gboolean inside = FALSE;

  for (int i = 0; lines[i] != NULL; i++)
    {
      const char *start = lines[i] + strspn (lines[i], " \t");
      const char *sign = g_str_has_prefix (start, key)
                           ? start + strlen (key) + strspn (start + strlen (key), " \t")
                           : "";

      if (*start == '[')
        inside = opens_group (start, group);
      if (*start == '[' && inside && *value == NULL)
        span = (Span){ i + 1, 1, 0 };
      if (inside && *sign == '=')
        {
          const char *raw = sign + 1 + strspn (sign + 1, " \t");

          span = (Span){ i + 1, (int) g_utf8_pointer_to_offset (lines[i], raw) + 1,
                         (int) g_utf8_strlen (raw, -1) };
          g_free (*value);
          *value = g_strdup (raw);
        }
    }
  return span;
}

Span
keys_locate (const char *text, const char *group, const char *key)
{
  g_autofree char *value = NULL;

  return find_value (text, group, key, &value);
}

Span
keys_locate_within (const char *text, const char *group, const char *key, Span inner)
{
  g_autofree char *value = NULL;
  Span span = find_value (text, group, key, &value);
  Span at = START_OF_TEXT;

  for (const char *next = value;
       next != NULL && *next != '\0' && (at.line < inner.line || at.column < inner.column);
       next = g_utf8_next_char (next))
    {
      gboolean escaped = *next == '\\' && next[1] != '\0';
      gboolean ends_line = strncmp (next, "\\n", 2) == 0
                           || (strncmp (next, "\\r", 2) == 0 && strncmp (next + 2, "\\n", 2) != 0);

      next += escaped;
      span.column += escaped ? 2 : 1;
      at = ends_line ? (Span){ at.line + 1, 1, 0 } : (Span){ at.line, at.column + 1, 0 };
    }
  span.length = inner.length;
  return span;
}

void
keys_warn_of_repeats (const char *text, GPtrArray *warnings)
{
  g_auto (GStrv) lines = split_lines (text);
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);

  for (int i = 0; lines[i] != NULL; i++)
    if (*g_strstrip (lines[i]) == '[' && !g_hash_table_add (seen, lines[i]))
      {
        text_warn (
          warnings, (Span){ i + 1, 1, 0 },
          _ (
            "%s comes twice, and the later keys replace the earlier; give each bookmark its own number"),
          BRIEF (lines[i]));
        return;
      }
}

gboolean
keys_has_stray_backslash (GKeyFile *keys, const char *group, const char *key)
{
  g_autofree char *value = g_key_file_get_value (keys, group, key, NULL);

  for (const char *at = value; at != NULL && (at = strchr (at, '\\')) != NULL; at += 2)
    if (at[1] == '\0' || strchr ("sntr\\", at[1]) == NULL)
      return TRUE;
  return FALSE;
}

void
keys_rename_group (GKeyFile *keys, const char *from, const char *to)
{
  g_auto (GStrv) names = g_key_file_get_keys (keys, from, NULL, NULL);

  if (g_str_equal (from, to))
    return;
  g_key_file_remove_group (keys, to, NULL);
  for (guint i = 0; names != NULL && names[i] != NULL; i++)
    {
      g_autofree char *value = g_key_file_get_value (keys, from, names[i], NULL);

      g_key_file_set_value (keys, to, names[i], value);
    }
  /* An empty group exists only through a key. */
  if (!g_key_file_has_group (keys, to))
    g_key_file_set_value (keys, to, "Note", "");
  g_key_file_remove_group (keys, from, NULL);
}

/* The key's name in the user's language, if it is there. GLib's own function for this gives "C" for
 * an untranslated key in some versions, and NULL in others. */
static char *
find_shown_key (GKeyFile *keys, const char *group, const char *key)
{
  for (const char *const *language = g_get_language_names (); *language != NULL; language++)
    {
      g_autofree char *name = g_strdup_printf ("%s[%s]", key, *language);

      if (g_key_file_has_key (keys, group, name, NULL))
        return g_steal_pointer (&name);
    }
  return g_strdup (key);
}

void
keys_set_text (GKeyFile *keys, const char *group, const char *key, const char *text)
{
  g_autofree char *name = find_shown_key (keys, group, key);

  g_key_file_set_string (keys, group, name, text);
}

/* A note with a stray backslash is shown as it was typed. */
char *
keys_get_text (GKeyFile *keys, const char *group, const char *key)
{
  g_autofree char *name = find_shown_key (keys, group, key);
  char *result = keys_has_stray_backslash (keys, group, name)
                   ? g_key_file_get_value (keys, group, name, NULL)
                   : g_key_file_get_string (keys, group, name, NULL);

  return result != NULL ? result : g_strdup ("");
}
