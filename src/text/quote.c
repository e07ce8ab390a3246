#include "text/quote.h"

char *
quote_for_dot (const char *text)
{
  GString *quoted = g_string_new (text);

  /* Graphviz reads HTML entities even in plain strings. */
  g_string_replace (quoted, "&", "&amp;", 0);
  g_string_replace (quoted, "\\", "\\\\", 0);
  g_string_replace (quoted, "\"", "\\\"", 0);
  g_string_replace (quoted, "\n", "\\n", 0);
  return g_string_free (g_string_append_c (g_string_prepend_c (quoted, '"'), '"'), FALSE);
}
