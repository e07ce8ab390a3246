#include "text/decode.h"

#include <glib/gi18n.h>
#include <string.h>

#define CTRL_Z 0x1A
#define RARITY_SAMPLE 2000

typedef struct
{
  const char *mark;
  gsize length;
  const char *encoding;
} ByteOrderMark;

static const ByteOrderMark byte_order_marks[] = {
  { "\xEF\xBB\xBF", 3, "UTF-8" },    { "\xFF\xFE\0\0", 4, "UTF-32LE" },
  { "\0\0\xFE\xFF", 4, "UTF-32BE" }, { "\xFF\xFE", 2, "UTF-16LE" },
  { "\xFE\xFF", 2, "UTF-16BE" },     { "\x84\x31\x95\x33", 4, "GB18030" },
};

/* The two-byte code of @character in @encoding, or 0. */
static guint
code_in (const char *character, const char *encoding)
{
  gsize length = 0;
  g_autofree guchar *code = (guchar *) g_convert (character, g_utf8_skip[(guchar) *character],
                                                  encoding, "UTF-8", NULL, &length, NULL);

  return code != NULL && length == 2 ? code[0] << 8 | code[1] : 0;
}

/* Both Chinese standards put their signs first, then a level of frequent characters, then one of
 * less frequent ones. The result is 0 for a common character, and up to 3 for a rare one. */
static int
rarity_in_gb (const char *character)
{
  guint row = code_in (character, "GB2312") >> 8;
  guint traditional = code_in (character, "BIG5");

  if (row == 0xA1 || row == 0xA3 || (row >= 0xB0 && row <= 0xD7))
    return 0;
  return row >= 0xD8 || (traditional >= 0xA440 && traditional <= 0xC67E) ? 1 : 3;
}

static int
rarity_in_big5 (const char *character)
{
  guint code = code_in (character, "BIG5");

  if ((code >= 0xA140 && code <= 0xA343) || (code >= 0xA440 && code <= 0xC67E))
    return 0;
  return code >= 0xC940 ? 2 : 3;
}

static int
rarity_in_latin (const char *character)
{
  gunichar code = g_utf8_get_char (character);
  gboolean follows_letter = (guchar) *g_utf8_next_char (character) >= 0x80;

  if (g_utf8_strchr ("\u00A0‘’“”–—…", -1, code) != NULL)
    return 0;
  if (code < 0xC0 || !g_unichar_isalpha (code))
    return 3;
  return follows_letter ? 1 : 0;
}

static const struct
{
  const char *name;
  int (*rarity) (const char *character);
} legacy_encodings[] = { { "GB18030", rarity_in_gb },
                         { "Big5", rarity_in_big5 },
                         { "Windows-1252", rarity_in_latin } };

static int
measure_rarity (const char *text, int (*rarity) (const char *character))
{
  int total = 0;
  int looked_at = 0;

  for (const char *at = text; *at != '\0' && looked_at < RARITY_SAMPLE; at = g_utf8_next_char (at))
    if ((guchar) *at >= 0x80)
      {
        total += rarity (at);
        looked_at++;
      }
  return total;
}

static gboolean
check_is_text (const char *text, gsize length, GError **error)
{
  for (gsize i = 0; i < length; i++)
    if ((guchar) text[i] < ' ' && !g_ascii_isspace (text[i]) && text[i] != '\v'
        && text[i] != CTRL_Z)
      return text_fail (
        error, span_after (text, i),
        _ ("this is a binary file (it holds the byte 0x%02X); expected a puzzle as plain text"),
        (guchar) text[i]);
  return TRUE;
}

/* A zero byte is valid here, and is refused later with a better message. */
static const char *
find_invalid (const char *text, gsize length)
{
  for (const char *at = text; !g_utf8_validate_len (at, length - (at - text), &at); at++)
    if (*at != '\0')
      return at;
  return NULL;
}

static char *
fail_to_convert (Span span, const char *encoding, GError **error)
{
  text_fail (error, span, _ ("these bytes are not %s; name the right encoding with --encoding"),
             encoding);
  return NULL;
}

static char *
convert (const char *data, gsize size, const char *encoding, GError **error)
{
  gsize good = 0;
  gsize length = 0;
  g_autofree char *text = g_convert (data, (gssize) size, "UTF-8", encoding, &good, &length, NULL);

  /* g_convert() lets through what is past the last code point. */
  const char *bad = text != NULL ? find_invalid (text, length) : NULL;

  if (bad != NULL)
    return fail_to_convert (span_after (text, bad - text), encoding, error);
  /* DOS ends a file with one byte, whatever its encoding. */
  if (text != NULL && (good == size || (size > 0 && good == size - 1 && data[size - 1] == CTRL_Z)))
    return check_is_text (text, length, error) ? g_steal_pointer (&text) : NULL;

  g_autofree char *start = g_convert (data, (gssize) good, "UTF-8", encoding, NULL, &length, NULL);

  bad = start != NULL ? find_invalid (start, length) : NULL;
  length = bad != NULL ? (gsize) (bad - start) : length;
  return fail_to_convert (start != NULL ? span_after (start, length) : START_OF_TEXT, encoding,
                          error);
}

/* A character of ASCII has a zero byte in UTF-16, always on the same side. A few Chinese ones have
 * it on the other, but none looks like a space or a line end then. */
static const char *
detect_utf16 (const guchar *data, gsize size)
{
  gsize votes[2] = { 0, 0 };

  for (gsize i = 0; i + 1 < size; i += 2)
    {
      guchar other = data[i] | data[i + 1];

      if (other == 0)
        return NULL;
      if (data[i] == 0 || data[i + 1] == 0)
        votes[data[i] == 0] += g_ascii_isspace (other) ? 10 : g_ascii_isprint (other);
    }
  if (votes[0] + votes[1] == 0)
    return NULL;
  return votes[0] >= votes[1] ? "UTF-16LE" : "UTF-16BE";
}

/* A few zero bytes in what is otherwise UTF-8 are damage, and the message should point at one. */
static gboolean
has_stray_zeros (const char *data, gsize size)
{
  gsize zeros = 0;

  for (const char *at = data; !g_utf8_validate_len (at, size - (at - data), &at); at++, zeros++)
    if (*at != '\0')
      return FALSE;
  return zeros * 8 < size;
}

static const char *
find_certain_encoding (const char *data, gsize size, const char *named)
{
  for (gsize i = 0; i < G_N_ELEMENTS (byte_order_marks); i++)
    if (size >= byte_order_marks[i].length
        && memcmp (data, byte_order_marks[i].mark, byte_order_marks[i].length) == 0)
      return byte_order_marks[i].encoding;
  if (named != NULL)
    return named;
  if (memchr (data, 0, size) != NULL)
    return has_stray_zeros (data, size) ? "UTF-8" : detect_utf16 ((const guchar *) data, size);
  return g_utf8_validate_len (data, size, NULL) ? "UTF-8" : NULL;
}

static void
add_legacy_readings (GArray *readings, const char *data, gsize size)
{
  int rarities[G_N_ELEMENTS (legacy_encodings)] = { 0 };

  for (gsize i = 0; i < G_N_ELEMENTS (legacy_encodings); i++)
    {
      Decoding reading = { convert (data, size, legacy_encodings[i].name, NULL),
                           legacy_encodings[i].name, TRUE };

      if (reading.text == NULL)
        continue;

      int rarity = measure_rarity (reading.text, legacy_encodings[i].rarity);
      guint at = MIN (readings->len, i);

      for (; at > 0 && rarities[at - 1] > rarity; at--)
        rarities[at] = rarities[at - 1];
      rarities[at] = rarity;
      g_array_insert_val (readings, at, reading);
    }
}

static void
clear_decoding (gpointer decoding)
{
  g_free (((Decoding *) decoding)->text);
}

GArray *
decode_bytes (GBytes *bytes, const char *encoding, GError **error)
{
  gsize size = g_bytes_get_size (bytes);
  const char *data = size > 0 ? g_bytes_get_data (bytes, NULL) : "";
  g_autoptr (GArray) readings = g_array_new (FALSE, FALSE, sizeof (Decoding));
  Decoding certain = { .encoding = find_certain_encoding (data, size, encoding) };

  g_array_set_clear_func (readings, clear_decoding);
  if (certain.encoding != NULL)
    {
      certain.text = convert (data, size, certain.encoding, error);
      return certain.text != NULL ? g_array_append_val (g_steal_pointer (&readings), certain)
                                  : NULL;
    }
  add_legacy_readings (readings, data, size);
  if (readings->len > 0)
    return g_steal_pointer (&readings);
  text_fail (
    error, START_OF_TEXT,
    _ (
      "this is a binary file, or in an encoding that --encoding must name; expected a puzzle as plain text"));
  return NULL;
}

gboolean
encoding_is_known (const char *encoding)
{
  g_autofree char *nothing = g_convert ("", 0, "UTF-8", encoding, NULL, NULL, NULL);

  return *encoding != '\0' && nothing != NULL;
}
