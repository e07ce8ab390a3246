/* Validating: a walk whose values come from a text. */
#include "judges/problem/language/walk.h"

#include "text/format.h"

#include <glib/gi18n.h>
#include <string.h>

typedef struct
{
  GStrv lines;
  /* The line that is being read. It is only taken up when a value is wanted, since a line of the
   * description that holds no values takes up none. */
  gboolean is_in_line;
  const char *line;
  int number; /* from 1; 0 before the first */
  int at;
  Span word; /* the last one taken */
  gboolean ignores_limits;
  GError **error;
} TextSupplier;

static int
skip_spaces (const char *line, int at)
{
  while (line[at] == ' ')
    at++;
  return at;
}

static int
skip_word (const char *line, int at)
{
  while (line[at] != ' ' && line[at] != '\0')
    at++;
  return at;
}

/* The index of the next line that is not blank, or -1. */
static int
find_next_line (const TextSupplier *self)
{
  for (int i = self->number; self->lines[i] != NULL; i++)
    if (self->lines[i][skip_spaces (self->lines[i], 0)] != '\0')
      return i;
  return -1;
}

static void
take_up_line (TextSupplier *self)
{
  if (self->is_in_line)
    return;

  int index = find_next_line (self);

  if (index < 0)
    return;
  self->is_in_line = TRUE;
  self->line = self->lines[index];
  self->number = index + 1;
  self->at = 0;
}

static Span
get_next_word (const TextSupplier *self)
{
  int start = skip_spaces (self->line, self->at);

  if (self->line[start] == '\0')
    start = self->at;
  return (Span){ MAX (self->number, 1), start + 1, skip_word (self->line, start) - start };
}

static char *
copy_span (const TextSupplier *self, Span span)
{
  return g_strndup (self->line + span.column - 1, span.length);
}

/* The item as the description has it. */
static char *
quote_item (const Walk *walk)
{
  Span span = walk->item->span;

  return g_strndup (walk->description->source[span.line - 1] + span.column - 1, span.length);
}

static gboolean
take_word (Walk *walk)
{
  TextSupplier *self = walk->data;

  take_up_line (self);
  self->word = get_next_word (self);
  self->at = self->word.column - 1 + self->word.length;
  if (self->word.length > 0)
    return TRUE;

  g_autofree char *item = quote_item (walk);

  if (self->is_in_line)
    return text_fail (self->error, self->word, _ ("The line ends where “%s” needs a value."), item);
  return text_fail (self->error, self->word, _ ("The input ends where “%s” needs a value."), item);
}

/* The words left on the line, less one for each item that follows. */
static gint64
count_spare_words (Walk *walk)
{
  TextSupplier *self = walk->data;
  const Item *last = walk->line->items->pdata[walk->line->items->len - 1];
  gint64 count = 0;

  take_up_line (self);
  for (int at = skip_spaces (self->line, self->at); self->line[at] != '\0'; count++)
    at = skip_spaces (self->line, skip_word (self->line, at));
  return MAX (count - (last->index - walk->item->index), 0);
}

static gboolean
give_length (Walk *walk, gint64 least, gint64 most, gint64 *length)
{
  TextSupplier *self = walk->data;

  if (self->ignores_limits && item_has_free_length (walk->item))
    {
      least = MIN (least, 1);
      most = MOST_INPUT_VALUES;
    }
  *length = least;
  if (most == 0)
    return TRUE;
  if (walk->item->kind != ITEM_CHARACTERS)
    {
      /* Too few or too many are told when the values are read. */
      if (least < most)
        {
          gint64 spare = count_spare_words (walk);

          *length = CLAMP (spare, least, most);
        }
      return TRUE;
    }
  if (least == 0 && count_spare_words (walk) == 0)
    return TRUE;
  if (!take_word (walk))
    return FALSE;
  *length = self->word.length;
  if (*length >= least && *length <= most)
    return TRUE;

  g_autofree char *item = quote_item (walk);
  guint wanted = (guint) CLAMP (*length, least, most);

  return text_fail (self->error, self->word,
                    _ ("The length of this is %1$d, where “%2$s” needs %3$u."), self->word.length,
                    item, wanted);
}

/* FALSE unless it is a number with at most @decimals, and within MOST_NUMBER. */
static gboolean
parse_number (const char *text, int length, int decimals, gint64 *value)
{
  gboolean is_negative = text[0] == '-';
  gboolean is_after_point = FALSE;
  int missing_decimals = decimals;
  gint64 number = 0;

  if (!g_ascii_isdigit (text[is_negative]))
    return FALSE;
  for (int i = is_negative; i < length; i++)
    {
      if (text[i] == '.' && decimals > 0 && !is_after_point)
        {
          is_after_point = TRUE;
          continue;
        }
      missing_decimals -= is_after_point;
      if (!g_ascii_isdigit (text[i]) || missing_decimals < 0 || number > MOST_NUMBER / 10)
        return FALSE;
      number = number * 10 + (text[i] - '0');
    }
  if (number > MOST_NUMBER / power_of_ten (missing_decimals))
    return FALSE;
  *value = number * power_of_ten (missing_decimals);
  if (is_negative)
    *value = -*value;
  return TRUE;
}

static gboolean
parse_value (const Item *item, const char *text, int length, gint64 *value)
{
  if (item->kind == ITEM_NUMBERS)
    return parse_number (text, length, item->decimals, value);
  for (guint i = 0; i < item->symbols->len; i++)
    {
      const char *symbol = item->symbols->pdata[i];

      if (symbol[0] == text[0] && strncmp (symbol, text, length) == 0 && symbol[length] == '\0')
        {
          *value = i;
          return TRUE;
        }
    }
  return FALSE;
}

static gboolean
give_value (Walk *walk, gint64 least, gint64 most, gint64 *value)
{
  TextSupplier *self = walk->data;
  const Item *item = walk->item;
  gboolean is_part_of_word = item->kind == ITEM_CHARACTERS && item->longest != NULL;

  if (!is_part_of_word && !take_word (walk))
    return FALSE;

  Span span = self->word;

  if (is_part_of_word)
    span = (Span){ span.line, span.column + (int) walk->place, 1 };

  gboolean is_read = parse_value (item, self->line + span.column - 1, span.length, value);

  if (is_read && *value >= least && *value <= most)
    return TRUE;
  if (self->ignores_limits && (is_read || item->kind != ITEM_NUMBERS || item->decimals > 0))
    return TRUE;

  g_autofree char *found = copy_span (self, span);
  g_autofree char *quoted = quote_item (walk);

  g_strdelimit (found, "\x7f", '?');
  return text_fail (self->error, span, _ ("“%1$s” does not fit “%2$s”."), BRIEF (found), quoted);
}

static gboolean
end_repetition (Walk *walk)
{
  TextSupplier *self = walk->data;
  Span extra = get_next_word (self);

  self->is_in_line = FALSE;
  if (extra.length > 0)
    return text_fail (self->error, extra, _ ("The description has nothing more on this line."));
  return TRUE;
}

static gboolean
is_at_closing_line (const TextSupplier *self, const Description *description)
{
  int index = find_next_line (self);

  if (index < 0 || description->closing_line == NULL)
    return FALSE;

  const char *line = self->lines[index];
  g_autoptr (GString) tidy = g_string_new (NULL);

  for (int at = skip_spaces (line, 0); line[at] != '\0';)
    {
      int end = skip_word (line, at);

      g_string_append_len (tidy, line + at, end - at);
      g_string_append_c (tidy, ' ');
      at = skip_spaces (line, end);
    }
  tidy->str[tidy->len - 1] = '\n';
  return g_str_equal (tidy->str, description->closing_line);
}

static gboolean
has_case (Walk *walk)
{
  const TextSupplier *self = walk->data;

  return find_next_line (self) >= 0 && !is_at_closing_line (self, walk->description);
}

static gboolean
check_end (TextSupplier *self, const Description *description)
{
  if (description->closing_line != NULL)
    {
      g_autofree char *closing = g_strchomp (g_strdup (description->closing_line));

      if (!is_at_closing_line (self, description))
        return text_fail (self->error, get_next_word (self),
                          _ ("The input must end with the line “%s”."), closing);
      self->number = find_next_line (self) + 1;
    }
  take_up_line (self);
  if (self->is_in_line)
    return text_fail (self->error, get_next_word (self),
                      _ ("The description ends before this line."));
  return TRUE;
}

static const Supplier supplier = { 1, has_case, give_length, give_value, NULL, end_repetition };

gboolean
description_check_layout (const Description *description, const char *input, GError **error)
{
  g_auto (GStrv) lines = split_plain_lines (input);
  TextSupplier self = { lines, .line = "", .ignores_limits = TRUE, .error = error };
  Walk walk = { description, &supplier, &self, MOST_INPUT_VALUES };
  g_autoptr (Values) values = walk_run (&walk);

  if (values == NULL)
    return walk.fault != FAULT_SUPPLIER;
  return check_end (&self, description);
}

Values *
values_parse (const Description *description, const char *input, GError **error)
{
  g_auto (GStrv) lines = split_plain_lines (input);
  TextSupplier self = { lines, .line = "", .error = error };
  Walk walk = { description, &supplier, &self, MOST_INPUT_VALUES };
  g_autoptr (Values) values = walk_run (&walk);

  if (values == NULL && walk.fault != FAULT_SUPPLIER)
    {
      g_autofree char *message = walk_describe_fault (&walk);
      Span line = { MAX (self.number, 1), 1, (int) strlen (self.line) };

      text_fail (error, line, "%s", message);
    }
  if (values == NULL || !check_end (&self, description))
    return NULL;
  return g_steal_pointer (&values);
}
