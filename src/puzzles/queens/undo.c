/* Whether a student's source leaves a mark set after its recursive call.
 *
 * The usual loop sets some elements of arrays to a constant, calls itself for the next row, and
 * sets as many back. So this counts such changes on both sides of that call, within its block:
 *
 *   col[i] = up[r + i] = down[r - i + n] = 1;    three
 *   dfs (r + 1);
 *   col[i] = up[r + i] = 0;                      two, so an undo is missing
 *
 * It only confirms what the program's answers already suggest. A source in another style says no.
 */
#include "puzzles/queens/parts.h"

#include <string.h>

#define COMMENT "(?s)//[^\\n]*|/\\*.*?\\*/"
/* A statement that is a call, with an argument that is one more than something. */
#define NEXT_ROW_CALL "\\b\\w+\\s*\\([^(){};]*(?:\\+\\s*1\\b|\\b1\\s*\\+)[^(){};]*\\)\\s*[;,]"
/* An element that gets a constant, perhaps through others, or is counted up or down; or a call
 * such as mark (r, c, 1). */
#define CHANGE                                                                                     \
  ",\\s*(?:-?[01]|true|false)\\s*\\)\\s*;|"                                                        \
  "\\]\\s*(?:\\+\\+|--)|(?:\\+\\+|--)\\s*\\w+\\s*\\[|"                                             \
  "\\](?=\\s*[-+^]?=(?:[^=;,]*\\]\\s*=)*\\s*(?:[01]|true|false)\\s*[;,])"

static int
count_changes (const char *start, const char *end)
{
  g_autofree char *part = g_strndup (start, end - start);
  g_autoptr (GRegex) change = g_regex_new (CHANGE, G_REGEX_RAW, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  int count = 0;

  g_regex_match (change, part, 0, &match);
  for (; g_match_info_matches (match); g_match_info_next (match, NULL))
    count++;
  return count;
}

/* The brace that ends the block in which @at stands, or the end of the text. */
static const char *
find_block_end (const char *at)
{
  for (int depth = 0; *at != '\0' && (*at != '}' || depth > 0); at++)
    depth += (*at == '{') - (*at == '}');
  return at;
}

static const char *
find_block_start (const char *code, const char *at)
{
  for (int depth = 0; at > code && (*at != '{' || depth > 0); at--)
    depth += (*at == '}') - (*at == '{');
  return at;
}

gboolean
queens_source_lacks_undo (const char *source)
{
  g_autoptr (GRegex) comment = g_regex_new (COMMENT, G_REGEX_RAW, 0, NULL);
  g_autoptr (GRegex) call = g_regex_new (NEXT_ROW_CALL, G_REGEX_RAW, 0, NULL);
  g_autofree char *code = g_regex_replace_literal (comment, source, -1, 0, " ", 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  if (code == NULL)
    return FALSE;
  g_regex_match (call, code, 0, &match);
  for (; g_match_info_matches (match); g_match_info_next (match, NULL))
    {
      int start = 0;
      int end = 0;

      g_match_info_fetch_pos (match, 0, &start, &end);

      int before = count_changes (find_block_start (code, code + start), code + start);
      int after = count_changes (code + end, find_block_end (code + end));

      if (before > after)
        return TRUE;
    }
  return FALSE;
}
