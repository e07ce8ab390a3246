#include "text/format.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

Snippet
format_count (guint64 count)
{
  Snippet snippet = { "" };
  char digits[24];
  int length = g_snprintf (digits, sizeof digits, "%" G_GUINT64_FORMAT, count);
  char *out = snippet.text;

  for (int i = 0; i < length; i++)
    {
      if (i > 0 && (length - i) % 3 == 0)
        *out++ = ',';
      *out++ = digits[i];
    }
  return snippet;
}

Snippet
format_power (int base, int exponent)
{
  static const char *const raised[] = { "⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹" };
  Snippet snippet;
  char digits[12];

  g_snprintf (snippet.text, sizeof snippet.text, "%d", base);
  g_snprintf (digits, sizeof digits, "%d", ABS (exponent));
  for (const char *digit = digits; *digit != '\0'; digit++)
    g_strlcat (snippet.text, raised[*digit - '0'], sizeof snippet.text);
  return snippet;
}

Snippet
format_magnitude (double value)
{
  if (value < 1e10)
    return format_count ((guint64) llround (value));

  Snippet snippet;
  int exponent = (int) floor (log10 (value));

  g_snprintf (snippet.text, sizeof snippet.text, "%.1f × %s", value / pow (10, exponent),
              format_power (10, exponent).text);
  return snippet;
}

Snippet
format_ratio (double ratio)
{
  Snippet snippet;

  if (ratio >= 100 || ratio < 0.01)
    g_snprintf (snippet.text, sizeof snippet.text, "%s%.40s", ratio < 1 ? "1/" : "×",
                COUNT ((guint64) llround (ratio < 1 ? 1 / ratio : ratio)));
  else
    g_snprintf (snippet.text, sizeof snippet.text, "×%.*f", ratio >= 10 ? 1 : 2 + (ratio < 0.1),
                ratio);
  return snippet;
}

Snippet
format_seconds (double seconds)
{
  Snippet snippet;

  if (seconds < 1)
    g_snprintf (snippet.text, sizeof snippet.text, _ ("%.2f ms"), seconds * 1000);
  else
    g_snprintf (snippet.text, sizeof snippet.text, _ ("%.1f s"), seconds);
  return snippet;
}

Snippet
format_brief (const char *text, int most)
{
  Snippet snippet;
  int length = (int) g_utf8_strlen (text, -1);

  most = CLAMP (most, 1, BRIEF_LENGTH);
  if (length <= most)
    g_strlcpy (snippet.text, text, sizeof snippet.text);
  else
    g_snprintf (snippet.text, sizeof snippet.text, "%.*s…%s",
                (int) (g_utf8_offset_to_pointer (text, most / 2) - text), text,
                g_utf8_offset_to_pointer (text, length - (most - 1) / 2));
  return snippet;
}

Snippet
format_difference (const char *text, const char *other, int most)
{
  glong length = g_utf8_strlen (text, -1);
  gsize same = 0;
  Snippet snippet;

  while (text[same] != '\0' && text[same] == other[same])
    same++;

  glong differs = g_utf8_strlen (text, (gssize) same);

  if (length <= most || differs < most / 3 || differs >= length - most / 3)
    return format_brief (text, most);

  glong first = MIN (differs - most / 3 + 1, length - most + 2);
  g_autofree char *middle = g_utf8_substring (text, first, first + most - 2);

  g_snprintf (snippet.text, sizeof snippet.text, "…%s%s", middle,
              first + most - 2 < length ? "…" : "");
  return snippet;
}

Snippet
format_character (gunichar character)
{
  Snippet snippet = { "" };

  g_unichar_to_utf8 (character, snippet.text);
  return snippet;
}

char *
format_opening (const char *text, int lines, int characters)
{
  const char *end = text;

  for (; *end != '\0' && characters > 0; end = g_utf8_next_char (end), characters--)
    if (*end == '\n' && --lines == 0)
      break;
  return g_strdup_printf ("%.*s%s", (int) (end - text), text,
                          end[strspn (end, " \n")] != '\0' ? " …" : "");
}
