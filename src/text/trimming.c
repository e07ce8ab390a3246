#include "text/trimming.h"

#include "text/statement.h"

#include <string.h>

/* The lines in which a sample's label is looked for. */
#define LONGEST_PAGE 2000

typedef struct
{
  Source *source;
  OwnsLine owns_line;
  Line **lines;
  gsize count;
  gboolean headed; /* the puzzle began under a Markdown heading */
} Page;

const char *
suspect_get_line (const Suspect *suspect, gssize offset)
{
  const GPtrArray *above = suspect->above;

  if (offset >= 0)
    return (gsize) offset < suspect->n_rest ? suspect->rest[offset]->text : "";
  return (gsize) -offset <= above->len ? ((Line *) above->pdata[above->len + offset])->text : "";
}

static const char *
text_at (const Page *page, gsize index)
{
  return index < page->count ? page->lines[index]->text : "";
}

static gboolean
is_owned (const Page *page, gsize index)
{
  return page->owns_line (
    &(Suspect){ page->source->lines, page->lines + index, page->count - index });
}

static TitleKind
kind_at (const Page *page, gsize index)
{
  TitleKind kind = title_classify (text_at (page, index));

  return kind == TITLE_NONE || is_owned (page, index) ? TITLE_NONE : kind;
}

/* A fence with a space in it might be two words of the puzzle. */
static gboolean
is_bare_fence (const Page *page, gsize index)
{
  return strchr (text_at (page, index), ' ') == NULL && kind_at (page, index) == TITLE_FENCE;
}

/* The label of the first sample's input, or 0. A bare "Input" may head a part of the statement, and
 * counts only under "Examples". A bare "Examples" counts only above that, or above a code block. */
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

      TitleKind next = kind_at (page, i + 1);

      if (kind != TITLE_INPUT || title_is_of_input (next) || next == TITLE_FENCE)
        {
          page->source->labeled = TRUE;
          return i;
        }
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

/* A number right above a sample's label is the number of the exercise. */
static gboolean
begins_with_count (const Page *page)
{
  const char *next = text_at (page, 1);

  return line_is_number (page->lines[0])
         && (kind_at (page, 1) != TITLE_SAMPLE || strpbrk (next, " #") == NULL);
}

/* Sets aside all that is above a sample's label or a code block, and returns the next index. */
static gsize
skip_statement (const Page *page)
{
  if (page->count == 0 || begins_with_count (page))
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

static gboolean
is_title (const Page *page, gsize index)
{
  const Line *line = page->lines[index];

  if (line->title != TITLE_NONE)
    return TRUE;
  if (page->source->skipped->len > 0 && title_is_trimming (line->text))
    return TRUE;
  return title_is_rule (text_at (page, index + 1)) && !g_ascii_isdigit (*line->text)
         && !is_owned (page, index);
}

/* Returns the index of the puzzle's first line. What follows the label of a sample's output is no
 * puzzle, even where the input is missing. */
static gsize
skip_titles (Page *page, gsize index)
{
  Source *source = page->source;

  for (gboolean opened = FALSE; index < page->count && source->closing == NULL; index++)
    {
      Line *line = page->lines[index];

      line->title = kind_at (page, index);
      source->labeled |= line->title == TITLE_INLINE;
      if (line->title == TITLE_INLINE)
        line_drop_start (line, title_get_rest (line->text));
      if (line->title == TITLE_INLINE || !is_title (page, index))
        break;
      if (line->title == TITLE_OUTPUT && (opened || title_names_sample (line->text)))
        source->closing = line;
      opened |= title_is_of_input (line->title);
      source->fenced |= line->title == TITLE_FENCE;
      page->headed |= g_str_has_prefix (line->text, "##");
      if (is_bare_fence (page, index))
        line_free (line);
      else
        g_ptr_array_add (source->skipped, line);
    }
  return index;
}

static gboolean
is_closing_label (const Page *page, gsize index)
{
  return title_ends_puzzle (text_at (page, index)) && !is_owned (page, index);
}

/* Such as "Sample Answer", under "Sample Input". */
static gboolean
is_next_part_of_sample (const Page *page, gsize index)
{
  const char *text = text_at (page, index);

  return page->source->labeled && strchr (text, ' ') != NULL && statement_has_line (text)
         && title_names_sample (text) && !is_owned (page, index);
}

static gboolean
is_past_block (const Page *page, gsize index, gboolean after_fence)
{
  return (page->source->fenced && after_fence) || is_next_part_of_sample (page, index)
         || (page->headed && g_str_has_prefix (text_at (page, index), "##")
             && kind_at (page, index) == TITLE_HEADING);
}

/* A browser copies a list's bullet to a line of its own. */
static gboolean
is_bullet_of_label (const Page *page, gsize index)
{
  return title_is_bullet (text_at (page, index)) && is_closing_label (page, index + 1);
}

static void
close_puzzle (const Page *page, gsize index)
{
  Line *line = page->lines[index];
  gboolean is_label = is_closing_label (page, index);

  line->title = is_label ? kind_at (page, index) : TITLE_SAMPLE;
  page->source->closing = line;
  page->source->left_out = is_label ? NULL : line;
  g_ptr_array_add (page->source->skipped, line);
}

/* Returns the index of the first line that is of no use. */
static gsize
take_puzzle (const Page *page, gsize index)
{
  Source *source = page->source;
  gboolean after_fence = FALSE;

  for (; index < page->count && source->lines->len <= MOST_PIECES && !source->closing; index++)
    {
      Line *line = page->lines[index];
      gboolean begun = source->lines->len > 0;

      if (begun && (is_bare_fence (page, index) || is_bullet_of_label (page, index)))
        {
          after_fence = !after_fence;
          line_free (line);
        }
      else if (begun
               && (is_closing_label (page, index) || is_past_block (page, index, after_fence)))
        close_puzzle (page, index);
      else
        {
          line->owned = is_owned (page, index);
          g_ptr_array_add (source->lines, line);
        }
    }
  return index;
}

void
source_keep_sample (Source *source, OwnsLine owns_line)
{
  Page page = { source, owns_line };
  g_autofree Line **lines = (Line **) g_ptr_array_steal (source->lines, &page.count);

  page.lines = lines;

  gsize index = take_puzzle (&page, skip_titles (&page, skip_statement (&page)));

  if (index < page.count)
    source->after = lines[index++];
  for (; index < page.count; index++)
    line_free (lines[index]);
}
