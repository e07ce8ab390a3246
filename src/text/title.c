#include "text/title.h"

#include <string.h>

#define LONGEST_LABEL 120

#define SAMPLE                                                                                     \
  "(?:samples?|examples?|test "                                                                    \
  "?cases?|standard|样例|樣例|范例|範例|示例|例子|测试|測試|标准|標準|例)"
#define FILLER                                                                                                         \
  "(?:[-\\s#*_=:.()\\[\\]【】〖〗「」<>0-9一二三四五六七八九十]|copy|data|no\\.|复制|複製|数据|" \
  "數據|資料)*"
#define LABEL(word) "^" FILLER "(?:" SAMPLE FILLER ")?" word FILLER "(?:" SAMPLE FILLER ")?$"

static gboolean
matches (const char *pattern, GRegex **cache, const char *line)
{
  if (g_once_init_enter (cache))
    g_once_init_leave (cache, g_regex_new (pattern, G_REGEX_CASELESS, 0, NULL));
  return g_regex_match (*cache, line, 0, NULL);
}

const char *
find_arrow (const char *text, gsize *length)
{
  static const char *const arrows[] = { "-->", "==>", "->", "=>", "→", "⇒", "⟶" };

  for (const char *at = text; *at != '\0'; at++)
    for (gsize i = 0; i < G_N_ELEMENTS (arrows); i++)
      if (*at == *arrows[i] && strncmp (at, arrows[i], strlen (arrows[i])) == 0)
        {
          if (length != NULL)
            *length = strlen (arrows[i]);
          return at;
        }
  return NULL;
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
title_is_trimming (const char *line)
{
  static const char *const buttons[] = { "Copy", "复制", "複製", NULL };

  return g_strv_contains (buttons, line)
         || (strlen (line) >= 3 && line[strspn (line, "-=")] == '\0');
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

TitleKind
title_classify (const char *line)
{
  static GRegex *input, *output, *answer, *sample, *bare_sample;

  if (find_arrow (line, NULL) != NULL)
    return TITLE_NONE;
  if (is_fence (line))
    return TITLE_FENCE;
  if (may_be_label (line))
    {
      if (matches (LABEL ("(?:expected ?)?(?:output(?: for(?: the)? sample input)?|输出|輸出)"),
                   &output, line))
        return TITLE_OUTPUT;
      if (is_heading (line) && matches (LABEL ("(?:answers?|答案)"), &answer, line))
        return TITLE_OUTPUT;
      if (matches (LABEL ("(?:input|输入|輸入|输入输出|輸入輸出)"), &input, line))
        return matches (SAMPLE "|[^ -~]", &sample, line) ? TITLE_SAMPLE : TITLE_INPUT;
      if (matches ("^" FILLER SAMPLE FILLER "$", &bare_sample, line))
        return TITLE_INPUT;
    }
  return is_heading (line) ? TITLE_HEADING : TITLE_NONE;
}
