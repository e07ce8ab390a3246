#include "programs/testing/hints.h"

#include <string.h>

/* The next place at or after @from where @hint begins a word or a number of @text, or NULL. So
 * "height" does not hint at "eight", nor 21019 or 10190 at 1019. */
static const char *
find_mention (const char *text, const char *from, const char *hint)
{
  gsize length = strlen (hint);

  for (const char *at = strstr (from, hint); at != NULL; at = strstr (at + 1, hint))
    {
      char before = at > text ? at[-1] : ' ';

      if (g_ascii_isalpha (hint[0]) && g_ascii_isalpha (before))
        continue;
      if (g_ascii_isdigit (hint[0]) && g_ascii_isdigit (before))
        continue;
      if (g_ascii_isdigit (hint[length - 1]) && g_ascii_isdigit (at[length]))
        continue;
      return at;
    }
  return NULL;
}

/* Whether the mention is as in "queens.in" or "P1019". A bare 1019 may be the size of an array. */
static gboolean
names_the_problem (const char *source, const char *mention, const char *hint)
{
  const char *end = mention + strlen (hint);

  if (g_str_has_prefix (end, ".in") || g_str_has_prefix (end, "s.in"))
    return TRUE;
  if (!g_ascii_isdigit (end[-1]))
    return FALSE;
  return g_ascii_isalpha (hint[0]) || (mention > source && g_ascii_isalpha (mention[-1]));
}

static Hint
rate_hint (const char *name, const char *source, const char *hint)
{
  Hint found = HINT_NONE;

  if (find_mention (name, name, hint) != NULL)
    return HINT_NAME;
  for (const char *at = find_mention (source, source, hint); at != NULL;
       at = find_mention (source, at + 1, hint))
    {
      if (names_the_problem (source, at, hint))
        return HINT_NAME;
      found = HINT_WORD;
    }
  return found;
}

Hint
find_hint (const Program *program, const char *text, const Judge *judge)
{
  g_autofree char *base = g_filename_display_basename (program->path);
  g_autofree char *name = g_ascii_strdown (base, -1);
  g_autofree char *source = g_ascii_strdown (text, -1);
  Hint best = HINT_NONE;

  if (judge->idiom != NULL && g_regex_match_simple (judge->idiom, source, G_REGEX_DOTALL, 0))
    best = HINT_IDIOM;
  for (int i = 0; judge->hints != NULL && judge->hints[i] != NULL; i++)
    {
      Hint hint = rate_hint (name, source, judge->hints[i]);

      best = MAX (best, hint);
    }
  return best;
}
