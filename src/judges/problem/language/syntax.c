#include "judges/problem/language/syntax.h"

#include <string.h>

#define FOREIGN '\x7f'
#define FULL_WIDTH_OFFSET 0xFEE0
#define CONTROL_Z 0x1A

static char
to_plain (gunichar character)
{
  if (character >= '!' + FULL_WIDTH_OFFSET && character <= '~' + FULL_WIDTH_OFFSET)
    return (char) (character - FULL_WIDTH_OFFSET);
  if (character == 0x201C || character == 0x201D)
    return '"';
  if (character == 0x2018 || character == 0x2019)
    return '\'';
  if (character == CONTROL_Z || g_unichar_isspace (character))
    return ' ';
  if (character < ' ' || character > '~')
    return FOREIGN;
  return (char) character;
}

GStrv
split_plain_lines (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autoptr (GString) plain = g_string_new (NULL);
  const char *start = valid;

  if (g_str_has_prefix (start, "\xEF\xBB\xBF"))
    start = g_utf8_next_char (start);
  for (const char *at = start; *at != '\0'; at = g_utf8_next_char (at))
    {
      if (*at == '\r' && at[1] == '\n')
        continue;
      if (*at == '\r' || *at == '\n')
        g_string_append_c (plain, '\n');
      else if (*at >= ' ' && *at <= '~')
        g_string_append_c (plain, *at);
      else
        g_string_append_c (plain, to_plain (g_utf8_get_char (at)));
    }
  /* Under the sanitizers, g_strsplit() would take quadratic time. */
  return g_strsplit_set (plain->str, "\n", -1);
}

gboolean
expr_mentions (const Expr *expr, const Item *item)
{
  if (expr == NULL)
    return FALSE;
  if (expr->kind == EXPR_NAME && (item == NULL || expr->item == item))
    return TRUE;
  return expr_mentions (expr->left, item) || expr_mentions (expr->right, item);
}

gboolean
item_has_free_length (const Item *item)
{
  return item->shortest != item->longest;
}

gboolean
item_is_size (const Item *item)
{
  return item->kind == ITEM_NUMBERS && (item->is_count || item->is_bound);
}

gboolean
item_is_grid (const Item *item)
{
  return item->line->count != NULL && item->line->items->len == 1 && item->longest != NULL
         && !item_has_free_length (item);
}

/* A longer word is worth a number that no character has, and the same in every item. */
gint64
item_to_number (const Item *item, gint64 value)
{
  if (item->symbols == NULL)
    return value;

  const char *symbol = item->symbols->pdata[value];

  if (symbol[1] == '\0')
    return symbol[0];
  return G_GINT64_CONSTANT (256) + g_str_hash (symbol);
}

gint64
item_from_number (const Item *item, gint64 number)
{
  if (item->symbols == NULL)
    return number;
  for (guint i = 0; i < item->symbols->len; i++)
    if (item_to_number (item, i) == number)
      return i;
  return -1;
}

gint64
power_of_ten (int exponent)
{
  gint64 power = 1;

  for (int i = 0; i < exponent; i++)
    power *= 10;
  return power;
}

/* Inputs have up to millions of numbers, and this is ten times as fast as printf(). */
static void
append_digits (GString *text, gint64 number, int least_digits)
{
  char digits[24];
  int count = 0;

  while (number > 0 || count < least_digits)
    {
      digits[count++] = (char) ('0' + number % 10);
      number /= 10;
    }
  while (count > 0)
    {
      count--;
      g_string_append_c (text, digits[count]);
    }
}

void
item_append_value (const Item *item, gint64 value, GString *text)
{
  if (item->kind == ITEM_CHARACTERS)
    {
      g_string_append_c (text, *(const char *) item->symbols->pdata[value]);
      return;
    }
  if (item->kind == ITEM_WORDS)
    {
      g_string_append (text, item->symbols->pdata[value]);
      return;
    }

  gint64 unit = power_of_ten (item->decimals);
  gint64 fraction = ABS (value) % unit;
  int decimals = item->decimals;

  if (value < 0)
    g_string_append_c (text, '-');
  append_digits (text, ABS (value) / unit, 1);
  if (fraction == 0)
    return;
  while (fraction % 10 == 0)
    {
      fraction /= 10;
      decimals--;
    }
  g_string_append_c (text, '.');
  append_digits (text, fraction, decimals);
}
