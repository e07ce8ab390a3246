/* Reading one item of a description, such as n=1..20 or g[m]=".#". */
#include "judges/problem/language/scanner.h"

#include <glib/gi18n.h>
#include <string.h>

#define DIGITS "0123456789"

static gboolean
is_at_decimal (const Scanner *scanner)
{
  const char *text = scanner->text + scanner->at;

  if (*text == '-')
    text++;

  gsize whole = strspn (text, DIGITS);

  return whole > 0 && text[whole] == '.' && g_ascii_isdigit (text[whole + 1]);
}

static gboolean
is_at_words (const Scanner *scanner)
{
  Scanner ahead = *scanner;
  g_autofree char *word = scanner_take_word (&ahead);

  return word != NULL && scanner_take (&ahead, "|") && scanner_peek (&ahead) != '|';
}

/* Gives the number in units of the finest decimal that there may be. */
static gboolean
scan_decimal (Scanner *scanner, Item *item, gint64 *number)
{
  int start = scanner->at;
  gint64 whole = 0;
  gint64 fraction = 0;

  if (!is_at_decimal (scanner))
    return scanner_fail (scanner, _ ("Both ends need a decimal point, as in 0.00..1.00."));

  gboolean is_negative = scanner_take (scanner, "-");

  if (!scan_integer (scanner, &whole))
    return FALSE;
  scanner->at++;

  int decimals = (int) strspn (scanner->text + scanner->at, DIGITS);

  for (int i = 0; i < MIN (decimals, MOST_DECIMALS); i++)
    fraction = fraction * 10 + (scanner->text[scanner->at + i] - '0');
  scanner->at += decimals;
  if (decimals > MOST_DECIMALS || whole >= MOST_NUMBER / power_of_ten (MOST_DECIMALS))
    return text_fail (scanner->error, scanner_span_from (scanner, start),
                      _ ("A decimal may have at most 9 digits on each side of its point."));
  *number =
    whole * power_of_ten (MOST_DECIMALS) + fraction * power_of_ten (MOST_DECIMALS - decimals);
  if (is_negative)
    *number = -*number;
  item->decimals = MAX (item->decimals, decimals);
  return TRUE;
}

static gboolean
scan_decimal_range (Scanner *scanner, Item *item)
{
  int start = scanner->at;
  gint64 least = 0;
  gint64 most = 0;

  if (!scan_decimal (scanner, item, &least) || !scanner_expect (scanner, "..")
      || !scan_decimal (scanner, item, &most))
    return FALSE;

  gint64 unit = power_of_ten (MOST_DECIMALS - item->decimals);
  Span span = scanner_span_from (scanner, start);

  item->least = number_expr_new (scanner->description, least / unit, span);
  item->most = number_expr_new (scanner->description, most / unit, span);
  return TRUE;
}

static gboolean
scan_range (Scanner *scanner, Item *item)
{
  item->least = scan_expr (scanner);
  if (item->least == NULL || !scanner_expect (scanner, ".."))
    return FALSE;
  if (is_at_decimal (scanner))
    return scanner_fail (scanner, _ ("Both ends need a decimal point, as in 0.00..1.00."));
  item->most = scan_expr (scanner);
  mark_sizes (scanner->description, item->most, FALSE);
  return item->most != NULL;
}

/* Takes @symbol. One that is listed twice counts once. */
static void
add_symbol (Item *item, char *symbol)
{
  if (g_ptr_array_find_with_equal_func (item->symbols, symbol, g_str_equal, NULL))
    g_free (symbol);
  else
    g_ptr_array_add (item->symbols, symbol);
}

/* What follows the opening quote. */
static gboolean
scan_characters (Scanner *scanner, Item *item)
{
  do
    {
      const char *text = scanner->text + scanner->at;
      char last = text[0];

      if (text[0] == '\0')
        return scanner_expect (scanner, "\"");
      if (!g_ascii_isgraph (text[0]) || text[0] == '"')
        return scanner_fail (scanner, _ ("Expected an ASCII letter, digit or sign here."));
      if (g_ascii_isalnum (text[0]) && text[1] == '-' && g_ascii_isalnum (text[2]))
        {
          last = text[2];
          scanner->at += 2;
        }
      if (last < text[0])
        return scanner_fail (scanner, _ ("A range of characters must go upward, as in a-z."));
      for (char character = text[0]; character <= last; character++)
        add_symbol (item, g_strndup (&character, 1));
      scanner->at++;
    }
  while (!scanner_take (scanner, "\""));
  return TRUE;
}

static gboolean
scan_words (Scanner *scanner, Item *item)
{
  do
    {
      char *word = scanner_take_word (scanner);

      if (word == NULL)
        return scanner_fail (scanner, _ ("Expected a word here."));
      add_symbol (item, word);
    }
  while (scanner_take (scanner, "|"));
  return TRUE;
}

static gboolean
scan_values (Scanner *scanner, Item *item)
{
  int start = scanner->at;
  gboolean is_read = FALSE;

  if (is_at_decimal (scanner))
    return scan_decimal_range (scanner, item);
  if (scanner_peek (scanner) != '"' && !is_at_words (scanner))
    return scan_range (scanner, item);

  item->symbols = g_ptr_array_new_with_free_func (g_free);
  if (scanner_take (scanner, "\""))
    {
      item->kind = ITEM_CHARACTERS;
      is_read = scan_characters (scanner, item);
    }
  else
    {
      item->kind = ITEM_WORDS;
      is_read = scan_words (scanner, item);
    }

  Span span = scanner_span_from (scanner, start);

  item->least = number_expr_new (scanner->description, 0, span);
  item->most = number_expr_new (scanner->description, (gint64) item->symbols->len - 1, span);
  return is_read;
}

/* What follows the opening bracket. */
static gboolean
scan_length (Scanner *scanner, Item *item)
{
  item->shortest = scan_expr (scanner);
  item->longest = item->shortest;
  if (item->shortest != NULL && scanner_take (scanner, ".."))
    item->longest = scan_expr (scanner);
  mark_sizes (scanner->description, item->longest, TRUE);
  return item->longest != NULL && scanner_expect (scanner, "]");
}

static gboolean
scan_fixed_number (Scanner *scanner, Item *item)
{
  int start = scanner->at;
  gboolean is_negative = scanner_take (scanner, "-");
  gint64 number = 0;

  if (!scan_integer (scanner, &number))
    return FALSE;
  if (is_negative)
    number = -number;
  item->least = number_expr_new (scanner->description, number, scanner_span_from (scanner, start));
  item->most = item->least;
  return TRUE;
}

static gboolean
scan_named_item (Scanner *scanner, Item *item)
{
  int start = scanner->at;

  item->name = scanner_take_word (scanner);
  if (item->name == NULL)
    return scanner_fail (scanner, _ ("Expected an item here, such as n=1..100."));
  if (description_find_item (scanner->description, item->name) != NULL)
    return text_fail (scanner->error, scanner_span_from (scanner, start),
                      _ ("“%s” is defined already."), item->name);
  if (scanner_take (scanner, "[") && !scan_length (scanner, item))
    return FALSE;
  return scanner_expect (scanner, "=") && scan_values (scanner, item);
}

/* The length of such a row is told from what is left of the line. */
static gboolean
has_spaced_free_row (const InputLine *line, const Item *before)
{
  for (guint i = 0; line->items->pdata[i] != before; i++)
    {
      const Item *item = line->items->pdata[i];

      if (item_has_free_length (item) && item->kind != ITEM_CHARACTERS)
        return TRUE;
    }
  return FALSE;
}

gboolean
scan_item (Scanner *scanner)
{
  Description *description = scanner->description;
  int start = scanner->at;
  gboolean is_read = FALSE;

  if (description->items->len == MOST_DESCRIPTION_ITEMS)
    return scanner_fail (scanner, _ ("A description may have at most 200 items."));

  Item *item = g_new0 (Item, 1);

  item->index = description->items->len;
  item->line = scanner->line;
  g_ptr_array_add (description->items, item);
  g_ptr_array_add (scanner->line->items, item);
  if (scanner_peek (scanner) == '-' || g_ascii_isdigit (scanner_peek (scanner)))
    is_read = scan_fixed_number (scanner, item);
  else
    is_read = scan_named_item (scanner, item);
  if (!is_read)
    return FALSE;
  item->span = scanner_span_from (scanner, start);
  if (item->longest != NULL && has_spaced_free_row (scanner->line, item))
    return text_fail (scanner->error, item->span,
                      _ ("Only single values may follow a row whose length is not fixed."));
  return TRUE;
}
