#include "programs/file-names.h"

#include <string.h>

#define MOST_NAMES 12
#define NAME "([^\"'/:\\\\%\\s\\x00-\\x1f]{1,60})"
#define QUOTED "[\"'](?:\\./)?" NAME "[\"']"

static const char *const source_patterns[] = {
  "open\\s*\\(\\s*" QUOTED "\\s*(?:,\\s*[\"']r|\\))",
  "ifstream\\s+\\w+\\s*[({]\\s*" QUOTED,
  "(?i)assign\\s*\\(\\s*input\\s*,\\s*" QUOTED,
  "(?i)[\"'](\\w[\\w.-]*\\.in|in(?:put)?\\d*\\.txt)[\"']",
};

static void
add_matches (GPtrArray *names, GBytes *bytes, const char *pattern, const char *suffix)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_RAW, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  gsize size;
  const char *text = g_bytes_get_data (bytes, &size);

  for (g_regex_match_full (regex, size > 0 ? text : "", size, 0, 0, &match, NULL);
       g_match_info_matches (match) && names->len < MOST_NAMES; g_match_info_next (match, NULL))
    {
      g_autofree char *stem = g_match_info_fetch (match, 1);
      g_autofree char *name = g_strconcat (stem, suffix, NULL);

      if (*name != '.' && !g_str_has_suffix (name, ".out")
          && !g_ptr_array_find_with_equal_func (names, name, g_str_equal, NULL))
        g_ptr_array_add (names, g_steal_pointer (&name));
    }
}

/* As in name + ".in", or "%s.in". */
static gboolean
joins_a_name (GBytes *source)
{
  g_autoptr (GPtrArray) found = g_ptr_array_new_with_free_func (g_free);

  add_matches (found, source, "(?:[\"']|%s|\\})\\.(in)[\"']", "");
  return found->len > 0;
}

GStrv
find_input_names (GBytes *source, GBytes *product)
{
  GPtrArray *names = g_ptr_array_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (source_patterns); i++)
    add_matches (names, source, source_patterns[i], "");
  add_matches (names, product, "(?<![\\w.-])(\\w[\\w.-]{0,60}\\.in)\\x00", "");
  if (joins_a_name (source))
    add_matches (names, source, "[\"'](\\w{2,60})[\"']", ".in");
  g_ptr_array_add (names, NULL);
  return (GStrv) g_ptr_array_free (names, FALSE);
}
