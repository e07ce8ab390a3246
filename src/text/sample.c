#include "text/sample.h"

#include <string.h>

/* The lines in which a sample's label is looked for. */
#define LONGEST_PAGE 2000

typedef struct
{
  Source *source;
  Line **lines;
  gsize count;
  gboolean fenced; /* the puzzle began in a code block */
  gboolean headed; /* or under a Markdown heading */
} Page;

static const char *
text_at (const Page *page, gsize index)
{
  return index < page->count ? page->lines[index]->text : "";
}

static TitleKind
kind_at (const Page *page, gsize index)
{
  return title_classify (text_at (page, index));
}

/* A fence with a space in it might be two strings. */
static gboolean
is_bare_fence (const Page *page, gsize index)
{
  return strchr (text_at (page, index), ' ') == NULL && kind_at (page, index) == TITLE_FENCE;
}

/* The label of the first sample's input, or 0. A bare "Input" may head a part of the statement, and
 * counts only under "Examples". */
static gsize
find_sample (const Page *page)
{
  for (gsize i = 0; i < MIN (page->count, LONGEST_PAGE); i++)
    {
      TitleKind kind = kind_at (page, i);

      if (kind < TITLE_INPUT || !title_names_sample (text_at (page, i)))
        continue;
      if (kind == TITLE_OUTPUT || title_is_of_later_sample (text_at (page, i)))
        return 0;
      if (kind != TITLE_INPUT || title_is_of_input (kind_at (page, i + 1)))
        return i;
    }
  return 0;
}

/* The fence that opens the first code block, or 0. */
static gsize
find_block (const Page *page)
{
  gsize opening = page->count;

  for (gsize i = 0; i < MIN (page->count, LONGEST_PAGE) && kind_at (page, i) != TITLE_OUTPUT; i++)
    if (i > opening && is_bare_fence (page, i))
      return opening;
    else if (i < opening && kind_at (page, i) == TITLE_FENCE)
      opening = i;
  return 0;
}

/* Sets aside all that is above a sample's label or a code block, and returns the next index. */
static gsize
skip_statement (const Page *page)
{
  const char *first = text_at (page, 0);

  if (first[strspn (first, "0123456789")] == '\0')
    return 0;

  gsize sample = find_sample (page);
  gsize start = sample > 0 ? sample : find_block (page);

  for (gsize i = 0; i < start; i++)
    {
      page->lines[i]->title = sample > 0 ? TITLE_SAMPLE : TITLE_HEADING;
      g_ptr_array_add (page->source->skipped, page->lines[i]);
    }
  return start;
}

/* The rows of a sum in columns can be any words. */
static gboolean
is_title (const Page *page, gsize index)
{
  const Line *line = page->lines[index];
  const char *next = text_at (page, index + 1);

  if (line->title != TITLE_NONE)
    return *next != '+' || line->title != TITLE_INPUT;
  if (page->source->skipped->len > 0 && title_is_trimming (line->text))
    return TRUE;
  return title_is_rule (next) && strchr (line->text, '+') == NULL
         && find_arrow (line->text, NULL) == NULL && !g_ascii_isdigit (*line->text);
}

static void
drop_label (Line *line)
{
  const char *rest = title_get_rest (line->text);
  glong dropped = g_utf8_pointer_to_offset (line->text, rest);

  memmove (line->columns, line->columns + dropped, (g_utf8_strlen (rest, -1) + 1) * sizeof (int));
  memmove (line->text, rest, strlen (rest) + 1);
}

/* Returns the index of the puzzle's first line. */
static gsize
skip_titles (Page *page, gsize index)
{
  for (; index < page->count; index++)
    {
      Line *line = page->lines[index];

      line->title = kind_at (page, index);
      if (line->title == TITLE_INLINE)
        drop_label (line);
      if (line->title == TITLE_INLINE || !is_title (page, index))
        break;
      page->fenced |= line->title == TITLE_FENCE;
      page->headed |= g_str_has_prefix (line->text, "##");
      if (is_bare_fence (page, index))
        line_free (line);
      else
        g_ptr_array_add (page->source->skipped, line);
    }
  return index;
}

/* A bare "output" is one more word where a count at the top still waits for words, and a single
 * letter is yet to come. */
static gboolean
is_listed_word (const Page *page, gsize index)
{
  guint above = page->source->lines->len;
  guint64 count = g_ascii_strtoull (source_get_line (page->source, 0)->text, NULL, 10);

  if (above > count || count >= page->count || strchr (text_at (page, index), ' ') != NULL)
    return FALSE;

  const char *last = text_at (page, index + count + 1 - above);

  return g_utf8_strlen (last, -1) == 1 && !g_ascii_isdigit (*last);
}

static gboolean
is_closing_label (const Page *page, gsize index)
{
  const Source *source = page->source;
  const char *text = text_at (page, index);
  gboolean is_sum = title_is_rule (source_get_line (source, source->lines->len - 1)->text)
                    && strchr (text, ' ') == NULL;

  return title_ends_puzzle (text) && !is_sum && !is_listed_word (page, index);
}

static gboolean
is_past_block (const Page *page, gsize index, gboolean after_fence)
{
  const char *text = text_at (page, index);

  return (page->fenced && after_fence)
         || (page->headed && g_str_has_prefix (text, "##")
             && kind_at (page, index) == TITLE_HEADING);
}

/* Returns the index of the first line that is of no use. */
static gsize
take_puzzle (const Page *page, gsize index)
{
  Source *source = page->source;
  gboolean after_fence = FALSE;

  for (; index < page->count && source->lines->len <= MOST_PIECES; index++)
    {
      Line *line = page->lines[index];
      gboolean begun = source->lines->len > 0;

      if (begun && is_bare_fence (page, index))
        {
          after_fence = !after_fence;
          line_free (line);
          continue;
        }

      gboolean closes = begun && is_closing_label (page, index);

      if (!closes && !(begun && is_past_block (page, index, after_fence)))
        {
          g_ptr_array_add (source->lines, line);
          continue;
        }
      line->title = closes ? kind_at (page, index) : TITLE_SAMPLE;
      source->left_out = closes ? NULL : line;
      g_ptr_array_add (source->skipped, line);
      return index + 1;
    }
  return index;
}

void
source_keep_sample (Source *source)
{
  Page page = { source };
  g_autofree Line **lines = (Line **) g_ptr_array_steal (source->lines, &page.count);

  page.lines = lines;
  for (gsize i = take_puzzle (&page, skip_titles (&page, skip_statement (&page))); i < page.count;
       i++)
    line_free (lines[i]);
}
