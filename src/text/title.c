#include "text/title.h"

#include <string.h>

#define LONGEST_LABEL 120

#define SAMPLE                                                                                     \
  "(?:samples?|examples?|test "                                                                    \
  "?cases?|standard|样例|樣例|范例|範例|示例|例子|测试|測試|标准|標準|例)"
#define FILLER                                                                                     \
  "[-\\s#*_=:./()\\[\\]【】〖〗「」<>0-9一二三四五六七八九十]|copy|data|no\\.|std(?:in|out)|复制|複製|数据|數據|資料|" SAMPLE
#define BUTTON "(?i:code|text|plain|plaintext|run|download|代[码碼]|[运運執执]行|下[载載]|展[开開])"
#define INPUT "input ?copy ?output|input|输入(?:输出)?|輸入(?:輸出)?"
#define OUTPUT "(?:expected ?)?(?:output(?: for(?: the)? sample input)?|输出|輸出)"

/* Before a label stands any sign that a list or a quotation begins with. */
#define QUOTE "[\"'`\\p{Pi}\\p{Pf}『』]"
#define BULLET "[^\\p{L}\\p{Nd}[:ascii:]]"
#define OPENING "(?i)^(?:" FILLER "|" BULLET "|" QUOTE "|\\+ )*+"

/* A label may say its word twice, in two languages. A quotation mark ends it only if one began it.
 */
#define CLOSING "(?(1)(?:" FILLER "|" QUOTE ")*+)$"
#define QUOTED "^(?=[^\\p{L}]*?(" QUOTE "))?"
#define LABEL(word) QUOTED OPENING "(?:" word ")(?:" FILLER "|" word ")*+" CLOSING

gboolean
title_matches (const char *pattern, GRegex **cache, const char *line)
{
  if (g_once_init_enter (cache))
    g_once_init_leave (cache, g_regex_new (pattern, 0, 0, NULL));
  return g_regex_match (*cache, line, 0, NULL);
}

static gboolean
is_fence (const char *line)
{
  const char *space = strchr (line, ' ');

  if (g_str_has_prefix (line, "```"))
    return space == NULL || (space == line + strspn (line, "`") && strchr (space + 1, ' ') == NULL);
  return g_str_has_prefix (line, "~~~") && space == NULL;
}

gboolean
title_is_rule (const char *line)
{
  return strlen (line) >= 3 && line[strspn (line, "-=")] == '\0';
}

gboolean
title_is_trimming (const char *line)
{
  static GRegex *buttons;

  return title_is_rule (line) || title_is_bullet (line)
         || title_matches ("^(?:" BUTTON " ?)*(?:Copy|复制|複製)(?: ?" BUTTON ")*$", &buttons,
                           line);
}

gboolean
title_is_bullet (const char *line)
{
  return (guchar) *line >= 0x80 && *g_utf8_next_char (line) == '\0'
         && !g_unichar_isalnum (g_utf8_get_char (line));
}

static gboolean
is_heading (const char *line)
{
  gsize hashes = strspn (line, "#");

  return (hashes > 0 && hashes <= 6 && line[hashes] == ' ') || g_str_has_suffix (line, ":");
}

/* Spares most lines, and most runs of the program, the regular expressions. */
static gboolean
may_be_label (const char *line)
{
  static const char *const clues[] = { "put", "ample", "answer", "答案", "输", "輸",
                                       "例",  "测",    "測",     "标",   "標" };
  g_autofree char *lower = strlen (line) <= LONGEST_LABEL ? g_ascii_strdown (line, -1) : NULL;

  for (gsize i = 0; lower != NULL && i < G_N_ELEMENTS (clues); i++)
    if (strstr (lower, clues[i]) != NULL)
      return TRUE;
  return FALSE;
}

static TitleKind
classify_label (const char *line)
{
  static GRegex *input, *output, *answer, *sample;

  if (!may_be_label (line))
    return TITLE_NONE;
  if (title_matches (LABEL (OUTPUT), &output, line)
      || (is_heading (line) && title_matches (LABEL ("answers?|答案"), &answer, line)))
    return TITLE_OUTPUT;
  if (title_matches (LABEL (INPUT), &input, line))
    return title_names_sample (line) || (!g_str_is_ascii (line) && strchr (line, ' ') != NULL)
             ? TITLE_SAMPLE
             : TITLE_INPUT;
  return title_matches (QUOTED OPENING CLOSING, &sample, line) && title_names_sample (line)
           ? TITLE_INPUT
           : TITLE_NONE;
}

const char *
title_get_rest (const char *line)
{
  const char *colon = strchr (line, ':');

  return colon != NULL ? colon + 1 + strspn (colon + 1, " *") : "";
}

static gboolean
has_input_word (const char *label)
{
  static GRegex *input;

  return title_matches ("(?i)" INPUT, &input, label);
}

/* As in "Input: 3" and "Output: NO ANSWER!". */
static TitleKind
classify_inline_label (const char *line)
{
  const char *rest = title_get_rest (line);

  if (*rest == '\0' || *rest == '#' || title_is_trimming (rest))
    return TITLE_NONE;

  g_autofree char *label = g_strndup (line, rest - line);
  TitleKind kind = classify_label (label);

  if (!title_is_of_input (kind))
    return kind;
  return classify_label (rest) == TITLE_NONE && has_input_word (label) ? TITLE_INLINE : TITLE_NONE;
}

/* Some judges name their code blocks "input1" and "output1". */
static TitleKind
classify_fence (const char *line)
{
  if (g_str_has_prefix (line, "```output"))
    return TITLE_OUTPUT;
  return g_str_has_prefix (line, "```input") ? TITLE_SAMPLE : TITLE_FENCE;
}

TitleKind
title_classify (const char *line)
{
  if (is_fence (line))
    return classify_fence (line);

  TitleKind kind = classify_inline_label (line);

  if (kind == TITLE_NONE)
    kind = classify_label (line);
  return kind == TITLE_NONE && is_heading (line) ? TITLE_HEADING : kind;
}

gboolean
title_names_sample (const char *label)
{
  static GRegex *sample;

  return title_matches ("(?i)^```|^[^:]*(?:" SAMPLE "|[^#]#[0-9])", &sample, label);
}

gboolean
title_is_of_later_sample (const char *label)
{
  static GRegex *later;

  return title_matches ("^[^:]*(?:[2-9二三四五六七八九十]|[0-9]{2})", &later, label);
}

gboolean
title_ends_puzzle (const char *line)
{
  TitleKind kind = title_classify (line);

  return kind == TITLE_OUTPUT || (kind > TITLE_INPUT && title_names_sample (line));
}
