#include "text/statement.h"

#include <string.h>

/* With their capitals, since a puzzle's own words seldom have them. */
#define SECTION                                                                                                                   \
  "\\b(?:Problem|Description|Statement|Input|Output|Sample|Example|Limit|(?:Time|Memory) limit|Test data|Constraint|Hint|INPUT |" \
  "OUTPUT |SAMPLE )|[题題]目|[输輸][入出]|[样樣范範示]例|描述|限制|[测測][试試]|提示|[说說]明|[范範][围圍]"
#define SENTENCE "。|^\\p{Lu}.* \\p{Ll}+\\.$"
#define FORMAT "(?i)format|specification|格式|(?:[输輸][入出]) ?(?:描述|[说說]明)"

static gboolean
is_sentence (const char *line)
{
  static GRegex *sentence;

  return title_matches (SENTENCE, &sentence, line);
}

gboolean
statement_has_line (const char *line)
{
  static GRegex *section;
  gboolean is_plain = g_str_is_ascii (line) && strpbrk (line, G_CSET_a_2_z " ") == NULL;

  if (is_plain || (g_str_is_ascii (line) && strpbrk (line, G_CSET_A_2_Z) == NULL))
    return FALSE;
  return title_matches (SECTION, &section, line) || is_sentence (line);
}

static gboolean
names_format (const Line *line)
{
  static GRegex *format;

  return title_matches (FORMAT, &format, line->text) && statement_has_line (line->text);
}

static gboolean
is_bare_sample_label (const Line *line)
{
  return line->title == TITLE_INPUT && title_names_sample (line->text);
}

/* A code block under "Input Format" holds a pattern, and no sample. */
static gboolean
is_marked_as_sample (const Source *source)
{
  for (guint i = 0; i < source->skipped->len && source->fenced && !source->labeled; i++)
    if (names_format (g_ptr_array_index (source->skipped, i)))
      return FALSE;
  return source->labeled || source->fenced;
}

static guint
count_signs_around (const Source *source)
{
  guint signs = 0;

  for (guint i = 0; i < MIN (source->skipped->len, MOST_PIECES); i++)
    signs += statement_has_line (((Line *) g_ptr_array_index (source->skipped, i))->text);
  return signs;
}

/* A title, and then the first section of the statement, which was taken for the puzzle's end. */
static gboolean
ends_at_section (const Source *source)
{
  return source->closing != NULL
         && (names_format (source->closing)
             || (source->lines->len == 1 && source->after != NULL
                 && is_sentence (source->after->text)));
}

/* One such line may be a part of the puzzle. Two are not, and neither is a sample's label. */
const Line *
statement_find (const Source *source)
{
  const Line *sign = NULL;

  if (is_marked_as_sample (source) || line_is_number (source_get_line (source, 0)))
    return NULL;
  for (guint i = 0; i < source->lines->len; i++)
    {
      const Line *line = source_get_line (source, i);

      if (line->owned || !statement_has_line (line->text))
        continue;
      if (sign != NULL)
        return sign;
      if (title_classify (line->text) == TITLE_INPUT && title_names_sample (line->text))
        return line;
      sign = line;
    }
  if (sign != NULL && count_signs_around (source) > 0)
    return sign;
  return ends_at_section (source) ? source->closing : NULL;
}

gboolean
statement_may_hold_answer (const Source *source)
{
  if (source->labeled || source->closing != NULL)
    return FALSE;
  for (guint i = 0; i < source->skipped->len; i++)
    if (is_bare_sample_label (g_ptr_array_index (source->skipped, i)))
      return TRUE;
  return FALSE;
}
