#include "config.h"

#include "programs/diagnostics.h"

#include <glib/gi18n.h>
#include <string.h>

#define MOST_CHARACTERS 300

/* Each has the line and the message as its groups. The first that matches is the best. */
static const char *const error_patterns[] = {
  "^program\\.\\w+:(\\d+):(?:\\d+:)? (?:fatal )?error: (.*)",
  "^program\\.pas\\((\\d+)[,\\d]*\\) (?:Error|Fatal): (.*)",
  "(?s)File \"program\\.py\", line (\\d+).*?^(\\w*Error: [^\\n]*)",
  "^Sorry: (?=.*line (\\d+))(.*) \\(program",
  /* An error within a header, and the student's line that led to it. */
  "(?s)program\\.\\w+:(\\d+):[\\d:]* +required from.*?error: ([^\\n]*)",
  "()(undefined reference to .*|relocation truncated .*)",
  "()error: (.*)",
  "()(\\S.*)",
};

/* As with a global "end" or "y1", which older compilers let pass. */
#define NAME_CLASH "^reference to .* is ambiguous|redeclared as different kind"
#define NOT_FOUND "(: No such file|' file not found)"
#define WINDOWS_HEADER "(?i)^'?(conio|windows|direct|dos|io|process|tchar)\\.h" NOT_FOUND
#define BACKSLASH_IN_HEADER "^'?bits\\\\.*" NOT_FOUND

GStrv
diagnostics_match (const char *messages, const char *pattern)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_MULTILINE, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  return g_regex_match (regex, messages, 0, &match) ? g_match_info_fetch_all (match) : NULL;
}

int
diagnostics_count_errors (const char *messages)
{
  g_auto (GStrv) parts = g_regex_split_simple (":\\d+: (?:fatal )?error: ", messages, 0, 0);

  return MAX ((int) g_strv_length (parts) - 1, 0);
}

static gboolean
fail_with_cause (Span span, const char *message, GError **error)
{
  if (g_regex_match_simple (NAME_CLASH, message, 0, 0))
    /* Translators: the compiler's message, in English. */
    return text_fail (error, span,
                      _ ("%s. That name is already taken, often by a header: give yours another."),
                      message);
  if (g_regex_match_simple (WINDOWS_HEADER, message, 0, 0))
    /* Translators: the compiler's message, in English. */
    return text_fail (error, span,
                      _ ("%s. That header exists only on Windows, and the contest builds on Linux. "
                         "Remove it, and the calls that need it, such as getch()."),
                      message);
  if (g_regex_match_simple (BACKSLASH_IN_HEADER, message, 0, 0))
    /* Translators: the compiler's message, in English. */
    return text_fail (
      error, span, _ ("%s. Only Windows takes a backslash there. Write bits/stdc++.h."), message);
  return text_fail (error, span, "%s", message);
}

gboolean
diagnostics_fail (const char *messages, GError **error)
{
  for (gsize i = 0; i < G_N_ELEMENTS (error_patterns); i++)
    {
      g_auto (GStrv) found = diagnostics_match (messages, error_patterns[i]);

      if (found == NULL)
        continue;

      Span span = { .line = (int) g_ascii_strtoll (found[1], NULL, 10), .column = 1 };
      glong length = g_utf8_strlen (found[2], -1);
      g_autofree char *message = g_utf8_substring (found[2], 0, MIN (length, MOST_CHARACTERS));

      return fail_with_cause (span, g_strchomp (message), error);
    }
  return text_fail (error, (Span){ 0 }, _ ("The compiler failed, and did not say why."));
}
