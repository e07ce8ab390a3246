/* layouts.c lists the ways to describe the shortest sample. Those that the interpreter finds to fit
 * every sample are kept, and here their ranges are narrowed to suit the values that were seen. A
 * draft cannot know the real limits, so it stays near those of the samples. */
#include "judges/problem/draft/drafting.h"

#include "judges/problem/draft/layouts.h"
#include "judges/problem/language/values.h"

#include <gio/gio.h>
#include <glib/gi18n.h>
#include <string.h>

#define MOST_DRAFTS 8
/* Bounds the bytes of samples that are validated in all, each time counting as at least 1,000. */
#define MOST_WORK 5000000
#define LEAST_WORK_OF_LAYOUT 1000
#define MOST_SAMPLE_BYTES 200000

typedef struct
{
  const Description *layout;
  GPtrArray *samples; /* of Values */
  /* For each item: whether its range was given in terms of another. */
  gboolean *is_bounded;
  GString *text;
} Narrowing;

/* What the samples hold for one item. */
typedef struct
{
  gint64 least;
  gint64 most;
  guint count;
  guint longest; /* of its rows */
  gint64 unit;   /* the largest power of ten, up to 1e9, that divides every value */
  guint n_cases;
} Seen;

static Seen
survey_item (const Narrowing *self, const Item *item)
{
  Seen seen = { MOST_NUMBER, -MOST_NUMBER, .unit = power_of_ten (MOST_DECIMALS) };

  for (guint i = 0; i < self->samples->len; i++)
    {
      const Values *values = self->samples->pdata[i];
      guint n_cases = values->columns[item->index].cases->len;

      seen.n_cases += n_cases;
      for (guint case_index = 0; case_index < n_cases; case_index++)
        for (guint row = 0; row < values_count_rows (values, item, case_index); row++)
          {
            guint length = values_get_row (values, item, case_index, row).length;

            seen.longest = MAX (seen.longest, length);
          }
      for (guint j = 0; j < values_count (values, item); j++)
        {
          gint64 value = *values_at (values, item, j);

          seen.least = MIN (seen.least, value);
          seen.most = MAX (seen.most, value);
          seen.count++;
          while (value % seen.unit != 0)
            seen.unit /= 10;
        }
    }
  if (seen.count == 0)
    seen.least = seen.most = 1;
  return seen;
}

/* The first of 5, 10, 20, 50, 100 and so on that is not below @number. */
static gint64
round_up (gint64 number)
{
  gint64 power = 1;

  while (10 * power < number)
    power *= 10;
  if (power > 1 && number <= 2 * power)
    return 2 * power;
  if (number <= 5 * power)
    return 5 * power;
  return 10 * power;
}

/* The least by which @bound exceeds a value of @item in the same case. It may be negative. */
static gint64
find_margin (const Narrowing *self, const Item *item, const Item *bound)
{
  gint64 margin = MOST_NUMBER;

  for (guint i = 0; i < self->samples->len; i++)
    {
      const Values *values = self->samples->pdata[i];

      for (guint case_index = 0; case_index < values->columns[item->index].cases->len; case_index++)
        for (guint row = 0; row < values_count_rows (values, item, case_index); row++)
          {
            gint64 limit =
              *values_at (values, bound, values_get_row (values, bound, case_index, 0).start);
            ValueRow places = values_get_row (values, item, case_index, row);

            for (guint j = 0; j < places.length; j++)
              margin = MIN (margin, limit - *values_at (values, item, places.start + j));
          }
    }
  return margin;
}

/* The sizes that bound other values stand on the first line, and mostly at its start. */
static gboolean
may_bound (const Narrowing *self, const Item *bound, const Item *item)
{
  const Item *first = self->layout->items->pdata[self->layout->cases == CASES_COUNTED];

  if (bound->line != first->line || bound->line->count != NULL || bound->longest != NULL
      || bound->kind != ITEM_NUMBERS || bound->decimals > 0 || self->is_bounded[bound->index]
      || expr_mentions (item->line->count, bound))
    return FALSE;
  if (item->index < first->index + 2 && item->line == first->line)
    return bound->is_count;
  return bound->is_count || bound->index < first->index + 2;
}

/* The size that @item seems to be a coordinate in, or NULL. Of two, rows and columns take turns. */
static const Item *
find_bound (const Narrowing *self, const Item *item)
{
  const Item *bounds[2] = { NULL };
  guint n_bounds = 0;
  guint turn = 0;

  for (guint i = 0; i < item->index; i++)
    {
      const Item *other = self->layout->items->pdata[i];

      turn += other->line == item->line && self->is_bounded[i];
      if (n_bounds < 2 && may_bound (self, other, item) && find_margin (self, item, other) >= 0)
        bounds[n_bounds++] = other;
    }
  if (n_bounds == 0)
    return NULL;
  return bounds[turn % n_bounds];
}

static void
append_integer_range (Narrowing *self, const Item *item, const Seen *seen)
{
  gint64 least = MIN (seen->least, 1);
  gint64 most = round_up (MAX (seen->most, -seen->least));
  const Item *bound = NULL;

  if (!item->is_count && seen->least == 0 && seen->most <= 1 && seen->count > 3)
    most = 1;
  else if (item_is_grid (item) && seen->least >= 0 && most == 10 && seen->most < 10)
    most = 9;
  else if (!item->is_count && least >= 0 && !item_is_grid (item))
    bound = find_bound (self, item);
  if (least < 0)
    least = -most;
  g_string_append_printf (self->text, "%" G_GINT64_FORMAT "..", least);
  if (bound == NULL)
    {
      g_string_append_printf (self->text, "%" G_GINT64_FORMAT, most);
      return;
    }
  self->is_bounded[item->index] = TRUE;
  g_string_append (self->text, bound->name);
  if (least == 0 && find_margin (self, item, bound) > 0)
    g_string_append (self->text, "-1");
}

static void
append_decimal_range (Narrowing *self, const Seen *seen)
{
  gint64 one = power_of_ten (MOST_DECIMALS);
  gint64 most = round_up (MAX (seen->most, -seen->least) / one + 1);
  gint64 least = 0;
  int decimals = 1;

  while (power_of_ten (decimals) * seen->unit < one)
    decimals++;
  most = MIN (most, one - 1);
  if (seen->least < 0)
    least = -most;
  g_string_append_printf (self->text, "%" G_GINT64_FORMAT ".%0*d..%" G_GINT64_FORMAT ".%0*d", least,
                          decimals, 0, most, decimals, 0);
}

/* Appends the characters that were seen. Those that occur once in each grid, as a maze's start
 * does, get a rule in @rules. */
static void
append_characters (Narrowing *self, const Item *item, const Seen *seen, GString *rules)
{
  /* Open ground comes first, and "-" last, where it makes no range. */
  static const char order[] = ".0123456789#ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
                              "!$%&'()*+,/:;<=>?@[\\]^_`{|}~-";
  g_autoptr (GString) listed = g_string_new (NULL);
  guint counts[128] = { 0 };

  for (guint i = 0; i < self->samples->len; i++)
    for (guint j = 0; j < values_count (self->samples->pdata[i], item); j++)
      counts[item_to_number (item, *values_at (self->samples->pdata[i], item, j))]++;
  for (const char *character = order; *character != '\0'; character++)
    if (counts[(int) *character] > 0)
      g_string_append_c (listed, *character);

  if (g_regex_match_simple ("^[a-z]{5,}$", listed->str, 0, 0))
    g_string_assign (listed, "a-z");
  else if (g_regex_match_simple ("^[A-Z]{5,}$", listed->str, 0, 0))
    g_string_assign (listed, "A-Z");
  else if (g_regex_match_simple ("^[0-9]{5,}$", listed->str, 0, 0))
    g_string_assign (listed, "0-9");
  else if (item_is_grid (item) && listed->len > 2)
    for (const char *character = listed->str; *character != '\0'; character++)
      if (counts[(int) *character] == seen->n_cases && strchr (".#0123456789", *character) == NULL)
        g_string_append_printf (rules, "; one %s='%c'", item->name, *character);
  g_string_append_printf (self->text, "\"%s\"", listed->str);
}

static void
append_span (Narrowing *self, Span span)
{
  g_string_append_len (self->text, self->layout->source[span.line - 1] + span.column - 1,
                       span.length);
}

static void
append_item (Narrowing *self, const Item *item, GString *rules)
{
  Seen seen = survey_item (self, item);

  if (item->name == NULL || item->kind == ITEM_WORDS)
    {
      append_span (self, item->span);
      return;
    }
  g_string_append (self->text, item->name);
  if (item->longest != NULL)
    {
      g_string_append_c (self->text, '[');
      append_span (self, item->shortest->span);
      if (item_has_free_length (item))
        g_string_append_printf (self->text, "..%" G_GINT64_FORMAT, round_up (seen.longest));
      g_string_append_c (self->text, ']');
    }
  g_string_append_c (self->text, '=');
  if (item->kind == ITEM_CHARACTERS)
    append_characters (self, item, &seen, rules);
  else if (item->decimals > 0)
    append_decimal_range (self, &seen);
  else
    append_integer_range (self, item, &seen);
}

static void
append_line (Narrowing *self, const InputLine *line)
{
  g_autoptr (GString) rules = g_string_new (NULL);

  if (line->count != NULL)
    {
      append_span (self, line->count->span);
      g_string_append (self->text, " lines: ");
    }
  for (guint i = 0; i < line->items->len; i++)
    {
      if (i > 0)
        g_string_append_c (self->text, ' ');
      append_item (self, line->items->pdata[i], rules);
    }
  g_string_append_printf (self->text, "%s\n", rules->str);
}

/* The Values of each sample, or NULL unless they all fit. */
static GPtrArray *
parse_samples (const Description *description, const GPtrArray *samples)
{
  g_autoptr (GPtrArray) parsed = g_ptr_array_new_with_free_func ((GDestroyNotify) values_free);

  for (guint i = 0; description != NULL && i < samples->len; i++)
    {
      Values *values = values_parse (description, samples->pdata[i], NULL);

      if (values == NULL)
        return NULL;
      g_ptr_array_add (parsed, values);
    }
  if (description == NULL)
    return NULL;
  return g_steal_pointer (&parsed);
}

/* NULL unless the layout fits, both before and after. */
static char *
narrow_layout (const char *layout_text, const GPtrArray *samples)
{
  g_autoptr (Description) layout = description_read (layout_text, NULL);
  g_autoptr (GPtrArray) parsed = parse_samples (layout, samples);

  if (parsed == NULL)
    return NULL;

  g_autofree gboolean *is_bounded = g_new0 (gboolean, layout->items->len);
  g_autoptr (GString) text = g_string_new ("draft\n");
  Narrowing self = { layout, parsed, is_bounded, text };
  gboolean is_in_case = FALSE;

  for (guint i = 0; i < layout->lines->len; i++)
    {
      const InputLine *line = layout->lines->pdata[i];

      if (line->is_in_case && !is_in_case)
        g_string_append_printf (text, "%s\n", layout->source[layout->cases_span.line - 1]);
      is_in_case = line->is_in_case;
      append_line (&self, line);
    }

  g_autoptr (Description) draft = description_parse (text->str, NULL);
  g_autoptr (GPtrArray) fitting = parse_samples (draft, samples);

  if (fitting == NULL)
    return NULL;
  return g_strdup (text->str);
}

static int
compare_lengths (gconstpointer first, gconstpointer second)
{
  gsize first_length = strlen (*(const char *const *) first);
  gsize second_length = strlen (*(const char *const *) second);

  return (first_length > second_length) - (first_length < second_length);
}

/* Keeps the shortest, as many as are quick to validate. Returns their bytes. */
static gsize
keep_short_samples (GPtrArray *samples)
{
  gsize total = 0;
  guint count = 0;

  g_ptr_array_sort (samples, compare_lengths);
  while (count < samples->len && total + strlen (samples->pdata[count]) <= MOST_SAMPLE_BYTES)
    {
      total += strlen (samples->pdata[count]);
      count++;
    }
  g_ptr_array_set_size (samples, (int) count);
  return total;
}

GStrv
drafts_from_samples (const char *const *samples, GError **error)
{
  g_autoptr (GPtrArray) kept = g_ptr_array_new ();

  for (int i = 0; samples[i] != NULL; i++)
    g_ptr_array_add (kept, (gpointer) samples[i]);

  gsize size = keep_short_samples (kept);

  if (kept->len == 0)
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                   _ ("A draft needs a sample input of at most 200,000 bytes."));
      return NULL;
    }

  g_auto (GStrv) layouts = list_layouts (kept->pdata[0]);
  g_auto (GStrv) drafts = g_new0 (char *, MOST_DRAFTS + 1);
  gsize most_layouts = MOST_WORK / MAX (size, LEAST_WORK_OF_LAYOUT);
  guint n_drafts = 0;

  for (gsize i = 0; layouts[i] != NULL && i < most_layouts && n_drafts < MOST_DRAFTS; i++)
    {
      drafts[n_drafts] = narrow_layout (layouts[i], kept);
      if (drafts[n_drafts] != NULL)
        n_drafts++;
    }
  if (n_drafts > 0)
    return g_steal_pointer (&drafts);
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
               _ ("No description could be drafted that fits every sample. Write one by hand."));
  return NULL;
}
