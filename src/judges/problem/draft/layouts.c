/* A depth-first search goes down the sample. At each line it may describe that line alone, or a
 * block of as many lines as an earlier number says. A block is then described as single values, as
 * a row whose length is an earlier number, and so on. Each choice has a cost, which is higher the
 * more of a coincidence it would be, and the cheapest layouts come first.
 *
 * For "3 3 / 1 2 5 / 2 3 4 / 1 3 2" it finds both a grid of n by m, and m lines of three values.
 */
#include "judges/problem/draft/layouts.h"

#include "judges/problem/draft/layout-search.h"
#include "judges/problem/language/syntax.h"

#define MOST_STEPS 5000
#define MOST_COST 2000
#define MOST_LINES 20

/* @count is the text for @n_lines, or NULL for a line that is not repeated. */
static void
try_block (LayoutSearch *search, const Layout *before, const char *count, gint64 n_lines)
{
  if (n_lines < 1 || n_lines > search->lines->len - before->next_line)
    return;

  Block block = { (GStrv *) search->lines->pdata + before->next_line, (guint) n_lines,
                  count != NULL };
  Layout layout = *before;

  block.n_words = g_strv_length (block.lines[0]);
  for (guint i = 0; i < block.n_lines; i++)
    if (g_strv_length (block.lines[i]) != block.n_words)
      block.n_words = 0;
  if (count != NULL)
    {
      layout_append (&layout, count);
      layout_append (&layout, " lines: ");
    }
  layout_try_shapes (search, &layout, &block);
}

static void
try_counted_blocks (LayoutSearch *search, const Layout *before, guint index)
{
  Layout layout = *before;
  const Number *number = &before->numbers[index];
  const char *name = layout_use_number (&layout, index);
  g_autofree char *one_less = g_strconcat (name, "-1", NULL);
  g_autofree char *twice = g_strconcat ("2*", name, NULL);

  /* Any line at all fits a count of 1. It is likelier for the last number and the last line. */
  if (number->value == 1)
    layout.cost +=
      2 + 10 * !number->is_last_on_line + 3 * (before->next_line + 1 < search->lines->len);
  try_block (search, &layout, name, number->value);
  layout.cost += 12;
  if (number->value > 2)
    try_block (search, &layout, one_less, number->value - 1);
  layout.cost += 12;
  try_block (search, &layout, twice, 2 * number->value);
}

static void
try_constant_block (LayoutSearch *search, const Layout *before)
{
  GStrv *lines = (GStrv *) search->lines->pdata + before->next_line;
  guint n_left = search->lines->len - before->next_line;
  guint n_alike = 1;
  Layout layout = *before;

  while (n_alike < n_left && g_strv_length (lines[n_alike]) == g_strv_length (lines[0]))
    n_alike++;

  g_autofree char *count = g_strdup_printf ("%u", n_alike);

  layout.cost += COST_OF_CONSTANT;
  if (n_alike >= 3)
    try_block (search, &layout, count, n_alike);
}

void
layout_go_on (LayoutSearch *search, const Layout *layout)
{
  gboolean is_at_end = layout->next_line == search->lines->len;

  search->n_steps++;
  if (layout->cost > search->most_cost)
    return;
  if (layout->cost > search->least_cost && layout->n_lines > 0 && (is_at_end || search->is_in_case))
    {
      FoundLayout found = { g_strdup (layout->text), layout->cost };

      for (guint i = 0; i < layout->n_numbers; i++)
        if (layout->numbers[i].is_on_first_line && !layout->numbers[i].is_used)
          found.cost += COST_OF_IDLE_NUMBER;
      g_array_append_val (search->found, found);
    }
  if (is_at_end || layout->n_lines == MOST_LINES || search->n_steps > MOST_STEPS)
    return;
  for (guint i = 0; i < layout->n_numbers; i++)
    try_counted_blocks (search, layout, i);
  try_constant_block (search, layout);
  try_block (search, layout, NULL, 1);
}

static GPtrArray *
split_words (const char *sample)
{
  g_auto (GStrv) texts = split_plain_lines (sample);
  GPtrArray *lines = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);
  g_autoptr (GRegex) spaces = g_regex_new (" +", G_REGEX_RAW, 0, NULL);

  for (int i = 0; texts[i] != NULL; i++)
    {
      const char *text = g_strstrip (texts[i]);

      if (*text != '\0')
        g_ptr_array_add (lines, g_regex_split (spaces, text, 0));
    }
  return lines;
}

/* Each round allows a higher cost, so that the steps are spent on the cheap layouts first. */
static void
search_in_rounds (LayoutSearch *search, const Layout *start)
{
  search->n_steps = 0;
  search->most_cost = 0;
  while (search->n_steps <= MOST_STEPS && search->most_cost < MOST_COST)
    {
      search->least_cost = search->most_cost;
      search->most_cost += 50 + search->most_cost / 4;
      layout_go_on (search, start);
    }
}

/* Looks for the lines of a case, which begin at @first_line and go below @heading. */
static void
search_case (LayoutSearch *search, const char *heading, guint first_line, int cost)
{
  Layout layout = { .next_line = first_line, .cost = cost };

  layout_append (&layout, heading);
  search->is_in_case = TRUE;
  search_in_rounds (search, &layout);
}

static void
search_all (LayoutSearch *search)
{
  GStrv first = search->lines->pdata[0];
  g_autofree char *last = g_strjoinv (" ", search->lines->pdata[search->lines->len - 1]);
  g_autofree char *until = g_strdup_printf ("cases until %s:\n", last);

  search_in_rounds (search, &(Layout){ 0 });
  if (first[1] == NULL && classify_word (first[0]) == WORD_INTEGER)
    search_case (search, "t=" ANY_INTEGER "\nt cases:\n", 1, COST_OF_LINE + 3 * COST_OF_ITEM);
  if (g_regex_match_simple ("^(0|-1)( \\1){0,3}$", last, 0, 0))
    search_case (search, until, 0, COST_OF_LINE);
  search_case (search, "cases until end:\n", 0, 6 * COST_OF_LINE);
}

static int
compare_costs (gconstpointer first, gconstpointer second)
{
  return ((const FoundLayout *) first)->cost - ((const FoundLayout *) second)->cost;
}

GStrv
list_layouts (const char *sample)
{
  g_autoptr (GPtrArray) lines = split_words (sample);
  g_autoptr (GArray) found = g_array_new (FALSE, FALSE, sizeof (FoundLayout));
  LayoutSearch search = { lines, .found = found };

  if (lines->len > 0)
    search_all (&search);
  g_array_sort (found, compare_costs);

  GStrv texts = g_new0 (char *, found->len + 1);

  for (guint i = 0; i < found->len; i++)
    texts[i] = g_array_index (found, FoundLayout, i).text;
  return texts;
}
