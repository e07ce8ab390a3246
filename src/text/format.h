/* Short pieces of text for sentences. They come by value, so that a macro can stand in a call. */
#pragma once

#include <glib.h>

#define BRIEF_LENGTH 32

typedef struct
{
  char text[4 * BRIEF_LENGTH + 8];
} Snippet;

/* 1,234,567 */
Snippet format_count (guint64 count);

/* 52,521,875 or, for what is larger, 4.0 × 10²⁶ */
Snippet format_magnitude (double value);

/* ×1,234 or ×12.1 or ×0.083 or 1/1,234 */
Snippet format_ratio (double ratio);
Snippet format_power (int base, int exponent);
Snippet format_seconds (double seconds);

/* The text, with "…" for its middle if it has more than @most characters. */
Snippet format_brief (const char *text, int most);

/* The same, but it keeps the place where @text first differs from @other. */
Snippet format_difference (const char *text, const char *other, int most);

/* The beginning of a long text: at most so many lines and characters, and then "…". */
char *format_opening (const char *text, int lines, int characters);
Snippet format_character (gunichar character);

#define COUNT(count) (format_count (count).text)
#define BRIEF(string) (format_brief (string, BRIEF_LENGTH).text)
#define CHARACTER(character) (format_character (character).text)
/* From ① to ⑳. */
#define CIRCLED(number) CHARACTER (0x245F + (number))

/* A count, cut down to what the choice of a plural form takes. */
#define PLURAL(count) ((gulong) MIN (count, 1000000))
