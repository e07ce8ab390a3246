/* The ways to describe one block of a sample's lines. Each way goes on with the search. */
#include "judges/problem/draft/layout-search.h"

#include <string.h>

#define MOST_SINGLES 8
#define MOST_WORD_CHOICES 4

WordKind
classify_word (const char *word)
{
  const char *digits = word + (word[0] == '-');
  gsize n_whole = strspn (digits, "0123456789");
  const char *rest = digits + n_whole;
  gboolean is_number = n_whole > 0 && (digits[0] != '0' || n_whole == 1);

  if (is_number && *rest == '\0' && n_whole <= 18)
    return WORD_INTEGER;
  if (is_number && *rest == '.' && rest[1] != '\0'
      && rest[1 + strspn (rest + 1, "0123456789")] == '\0')
    return WORD_DECIMAL;
  if (word[1] == '\0')
    return WORD_CHARACTER;
  return WORD_STRING;
}

/* The kind that takes in the words from @first up to @end of each line. */
static WordKind
classify_words (const Block *block, guint first, guint end)
{
  WordKind kind = WORD_INTEGER;
  gboolean has_long_word = FALSE;

  for (guint i = 0; i < block->n_lines; i++)
    for (guint j = first; j < end && block->lines[i][j] != NULL; j++)
      {
        WordKind own = classify_word (block->lines[i][j]);

        kind = MAX (kind, own);
        has_long_word |= block->lines[i][j][1] != '\0';
      }
  if (kind == WORD_CHARACTER && has_long_word)
    return WORD_STRING;
  return kind;
}

void
layout_append (Layout *layout, const char *text)
{
  g_strlcat (layout->text, text, sizeof layout->text);
}

/* Appends a new name: the first of @letters that is free, or else one with a number. */
static void
append_name (Layout *layout, const char *letters, char name[8])
{
  while (*letters != '\0' && (layout->used_letters & 1u << (*letters - 'a')) != 0)
    letters++;
  if (*letters != '\0')
    {
      layout->used_letters |= 1u << (*letters - 'a');
      g_snprintf (name, 8, "%c", *letters);
    }
  else
    {
      layout->n_spare_names++;
      g_snprintf (name, 8, "v%u", layout->n_spare_names);
    }
  layout_append (layout, name);
  layout->cost += COST_OF_ITEM;
}

static const char *
get_any_value (WordKind kind)
{
  if (kind == WORD_INTEGER)
    return "=" ANY_INTEGER " ";
  if (kind == WORD_DECIMAL)
    return "=" ANY_DECIMAL " ";
  return "=" ANY_CHARACTER " ";
}

static void
append_row (Layout *layout, const char *letters, const char *length, const char *values)
{
  char name[8];

  append_name (layout, letters, name);
  layout_append (layout, "[");
  layout_append (layout, length);
  layout_append (layout, "]");
  layout_append (layout, values);
}

static void
finish_line (LayoutSearch *search, Layout *layout, const Block *block)
{
  g_strchomp (layout->text);
  layout_append (layout, "\n");
  layout->n_lines++;
  layout->next_line += block->n_lines;
  layout->cost += COST_OF_LINE;
  layout_go_on (search, layout);
}

const char *
layout_use_number (Layout *layout, guint index)
{
  Number *number = &layout->numbers[index];

  layout->cost += (int) index + 2 * number->is_used;
  if (!number->is_on_first_line)
    layout->cost += 3;
  number->is_used = TRUE;
  return number->name;
}

/* Such as "=UP|DOWN ", if a few words recur in the column. Otherwise NULL. */
static char *
list_recurring_words (const Block *block, guint column)
{
  g_autoptr (GPtrArray) words = g_ptr_array_new ();

  for (guint i = 0; i < block->n_lines && words->len <= MOST_WORD_CHOICES; i++)
    if (!g_ptr_array_find_with_equal_func (words, block->lines[i][column], g_str_equal, NULL))
      g_ptr_array_add (words, block->lines[i][column]);
  if (words->len < 2 || words->len > MOST_WORD_CHOICES || words->len == block->n_lines)
    return NULL;
  g_ptr_array_add (words, NULL);

  g_autofree char *joined = g_strjoinv ("|", (GStrv) words->pdata);

  if (!g_regex_match_simple ("^[A-Za-z]+(\\|[A-Za-z]+)+$", joined, 0, 0))
    return NULL;
  return g_strconcat ("=", joined, " ", NULL);
}

static void
append_single (Layout *layout, const Block *block, guint column)
{
  WordKind kind = classify_words (block, column, column + 1);
  gboolean is_first = layout->n_lines == 0 && !block->is_repeated;
  g_autofree char *words = NULL;
  Number number = { .is_on_first_line = is_first, .is_last_on_line = column + 1 == block->n_words };

  if (kind == WORD_STRING)
    words = list_recurring_words (block, column);
  if (kind == WORD_STRING && words == NULL)
    {
      append_row (layout, "swuv", "1..1e6", get_any_value (kind));
      layout->cost += 2 * COST_OF_ITEM;
      return;
    }
  append_name (layout, is_first ? "nmkpqr" : "xyzwuvbcdef", number.name);
  if (words != NULL)
    {
      layout_append (layout, words);
      layout->cost += 2 * COST_OF_ITEM;
      return;
    }
  layout_append (layout, get_any_value (kind));
  if (kind != WORD_INTEGER || block->is_repeated
      || layout->n_numbers == G_N_ELEMENTS (layout->numbers))
    return;
  number.value = g_ascii_strtoll (block->lines[0][column], NULL, 10);
  layout->numbers[layout->n_numbers++] = number;
}

static void
try_singles (LayoutSearch *search, const Layout *before, const Block *block)
{
  Layout layout = *before;

  for (guint column = 0; column < block->n_words; column++)
    append_single (&layout, block, column);
  finish_line (search, &layout, block);
}

/* Rows of @length, which is taken from each earlier number that equals it, and as a constant. */
static void
try_rows (LayoutSearch *search, const Layout *before, const Block *block, guint length,
          const char *values)
{
  const char *letters = block->is_repeated ? "gh" : "abcdef";

  for (guint i = 0; i < before->n_numbers; i++)
    if (before->numbers[i].value == length)
      {
        Layout layout = *before;

        append_row (&layout, letters, layout_use_number (&layout, i), values);
        /* After a grid of that size, this is rather a start and a goal. */
        if (before->numbers[i].is_used && !block->is_repeated && length <= 4)
          layout.cost += COST_OF_CONSTANT;
        finish_line (search, &layout, block);
      }
  if (length > MOST_SINGLES || (length > 3 && block->is_repeated))
    {
      Layout layout = *before;
      g_autofree char *constant = g_strdup_printf ("%u", length);

      append_row (&layout, letters, constant, values);
      layout.cost += COST_OF_CONSTANT;
      finish_line (search, &layout, block);
    }
}

static void
try_spaced_rows (LayoutSearch *search, const Layout *before, const Block *block)
{
  WordKind kind = classify_words (block, 0, block->n_words);
  Layout layout = *before;

  /* Two or three numbers on a line are more often a point or an edge. */
  if (block->n_words <= 3)
    layout.cost += block->n_words == 3 ? 15 : 22;
  if (kind == WORD_INTEGER || kind == WORD_DECIMAL)
    try_rows (search, &layout, block, block->n_words, get_any_value (kind));
}

static void
try_character_rows (LayoutSearch *search, const Layout *before, const Block *block)
{
  gsize length = strlen (block->lines[0][0]);
  Layout layout = *before;

  for (guint i = 0; i < block->n_lines; i++)
    if (strlen (block->lines[i][0]) != length)
      return;
  /* Digits are a grid rather than numbers only if there are several lines of several. */
  if (classify_words (block, 0, 1) == WORD_INTEGER)
    layout.cost += length > 1 && block->n_lines > 1 ? -5 : 20;
  try_rows (search, &layout, block, (guint) length, get_any_value (WORD_CHARACTER));
}

/* Lines of numbers that begin with their own count, or end with 0, or just differ in length. */
static void
try_uneven_rows (LayoutSearch *search, const Layout *before, const Block *block)
{
  gboolean is_counted = TRUE;
  gboolean ends_with_zero = TRUE;
  Layout layout = *before;
  char count[8];

  if (classify_words (block, 0, G_MAXUINT) != WORD_INTEGER)
    return;
  for (guint i = 0; i < block->n_lines; i++)
    {
      guint n_words = g_strv_length (block->lines[i]);

      is_counted &= g_ascii_strtoll (block->lines[i][0], NULL, 10) == n_words - 1;
      ends_with_zero &= g_str_equal (block->lines[i][n_words - 1], "0");
    }
  layout.cost += 2 * COST_OF_ITEM + 5;
  if (is_counted)
    {
      append_name (&layout, "ckl", count);
      layout_append (&layout, get_any_value (WORD_INTEGER));
      append_row (&layout, "abdef", count, get_any_value (WORD_INTEGER));
    }
  else if (block->n_words != 0)
    return;
  else if (ends_with_zero)
    append_row (&layout, "abdef", "0..1e6", "=" ANY_INTEGER " 0");
  else
    {
      append_row (&layout, "abdef", "1..1e6", get_any_value (WORD_INTEGER));
      /* This fits any lines of numbers, and explains nothing. */
      layout.cost += 6 * COST_OF_CONSTANT;
    }
  finish_line (search, &layout, block);
}

void
layout_try_shapes (LayoutSearch *search, const Layout *layout, const Block *block)
{
  if (block->n_words == 1)
    try_character_rows (search, layout, block);
  if (block->n_words > 0)
    try_spaced_rows (search, layout, block);
  if (block->n_words > 0 && block->n_words <= MOST_SINGLES)
    try_singles (search, layout, block);
  try_uneven_rows (search, layout, block);
}
