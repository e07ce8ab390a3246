#include "tools/passage.h"

#include "programs/testing/compare.h"

#include <glib/gi18n.h>
#include <string.h>

/* How much of what is the same is shown before a difference that would be out of view. */
#define LINES_BEFORE 2
#define COLUMNS_BEFORE 8

/* A longer word, such as a row of a grid, has only its first wrong character marked. */
#define LONGEST_MARKED_WORD 8

/* Some characters of one line, counted from 0. The line is -1 for none. */
typedef struct
{
  int line;
  glong column;
  glong length;
} Mark;

typedef struct
{
  int first_line;
  int most_lines;
  glong first_column;
  glong most_columns;
} Frame;

static gboolean
ends_word (char character)
{
  return character == '\0' || g_ascii_isspace (character);
}

/* From the starts of two lines or words to the first characters in which they differ. */
static Difference
skip_what_is_equal (Difference place)
{
  while (*place.printed != '\0' && *place.printed != '\n'
         && g_utf8_get_char (place.printed) == g_utf8_get_char (place.right))
    {
      place.printed = g_utf8_next_char (place.printed);
      place.right = g_utf8_next_char (place.right);
    }
  return place;
}

/* Where one line ends and the other goes on, what differs is the next word. */
static Difference
skip_to_extra_word (Difference place)
{
  if (*place.right == '\n')
    place.printed += strspn (place.printed, " ");
  if (*place.printed == '\n')
    place.right += strspn (place.right, " ");
  return place;
}

/* Marks the word of @text in which @at lies or ends. @is_in_word says whether the other text has
 * a word there that goes on. */
static Mark
mark_word (const char *text, const char *at, gboolean is_in_word)
{
  const char *start = at;
  const char *end = at;
  const char *line_start = text;
  Mark mark = { 0 };

  while (is_in_word && start > text && !ends_word (start[-1]))
    start--;
  while (!ends_word (*end))
    end++;
  mark.length = g_utf8_strlen (start, end - start);
  if (mark.length == 0 || mark.length > LONGEST_MARKED_WORD)
    {
      start = at;
      mark.length = 1;
    }
  for (const char *each = text; each < start; each++)
    if (*each == '\n')
      {
        mark.line++;
        line_start = each + 1;
      }
  mark.column = g_utf8_strlen (line_start, start - line_start);
  return mark;
}

/* Control characters would act on a terminal, and show as nothing in a window. */
static void
append_character (GString *text, gunichar character)
{
  if (character == '\t' || character == '\r')
    character = ' ';
  else if (g_unichar_iscntrl (character))
    character = 0xFFFD;
  g_string_append_unichar (text, character);
}

/* @mark is NULL unless it is on this line. It may lie just past the line's end. */
static void
append_line (GString *text, const char *line, const Mark *mark, Frame frame, Passage *passage)
{
  g_autofree char *copy = g_strndup (line, strcspn (line, "\n"));
  glong length = 0;
  g_autofree gunichar *characters = g_utf8_to_ucs4_fast (g_strchomp (copy), -1, &length);
  glong end = MIN (length, frame.first_column + frame.most_columns);

  if (mark != NULL)
    end = MAX (end, mark->column + mark->length);
  if (frame.first_column > 0 && length > 0)
    g_string_append (text, "…");
  for (glong column = frame.first_column; column < end; column++)
    {
      if (mark != NULL && column == mark->column)
        passage->mark_start = text->len;
      append_character (text, column < length ? characters[column] : ' ');
      if (mark != NULL && column == mark->column + mark->length - 1)
        passage->mark_end = text->len;
    }
  if (end < length)
    g_string_append (text, "…");
}

static const char *
skip_line (const char *text)
{
  const char *end = text + strcspn (text, "\n");

  return *end == '\n' ? end + 1 : end;
}

static gboolean
is_blank (const char *text)
{
  return text[strspn (text, " \t\r\n")] == '\0';
}

static Passage
cut_passage (const char *source, Mark mark, Frame frame)
{
  GString *text = g_string_new (NULL);
  Passage passage = { 0 };

  if (is_blank (source))
    return (Passage){ g_string_free (text, FALSE) };
  for (int line = 0; line < frame.first_line; line++)
    source = skip_line (source);
  if (frame.first_line > 0)
    g_string_append (text, "…\n");
  for (int line = frame.first_line; line <= mark.line || !is_blank (source); line++)
    {
      if (line > frame.first_line)
        g_string_append_c (text, '\n');
      if (line == frame.first_line + frame.most_lines)
        {
          g_string_append (text, "…");
          break;
        }
      append_line (text, source, line == mark.line ? &mark : NULL, frame, &passage);
      source = skip_line (source);
    }
  passage.text = g_string_free (text, FALSE);
  return passage;
}

static Frame
frame_around (Mark mark, int most_lines, int most_columns)
{
  Frame frame = { .most_lines = most_lines, .most_columns = most_columns };

  if (mark.line >= most_lines)
    frame.first_line = mark.line - LINES_BEFORE;
  if (mark.column + mark.length > most_columns)
    frame.first_column = MAX (mark.column - COLUMNS_BEFORE, 0);
  return frame;
}

/* With a final newline, so that a missing line has a place after the last one. */
static char *
make_whole (const char *text)
{
  g_autofree char *valid = g_strchomp (g_utf8_make_valid (text != NULL ? text : "", -1));

  return g_strconcat (valid, "\n", NULL);
}

Passages
passages_of_report (const TestReport *report, int most_lines, int most_columns)
{
  g_autofree char *output = make_whole (report->output);
  g_autofree char *expected = make_whole (report->expected);
  OutputComparison comparison = { 0 };
  Difference place = { NULL };
  Mark printed = { -1 };
  Mark right = { -1 };

  if (report->judge != NULL)
    comparison = report->judge->comparison;
  /* After a crash or a time-out, the output is no answer. */
  if (report->verdict == TEST_WRONG || report->verdict == TEST_DIFFERS)
    place = locate_difference (output, expected, comparison);
  if (place.printed != NULL && !is_blank (output))
    {
      place = skip_what_is_equal (place);

      gboolean is_in_word = !ends_word (*place.printed) || !ends_word (*place.right);

      place = skip_to_extra_word (place);

      printed = mark_word (output, place.printed, is_in_word);
      right = mark_word (expected, place.right, is_in_word);
    }

  /* Only a comparison by words can find the two marks far apart. */
  Frame output_frame = frame_around (printed, most_lines, most_columns);
  Frame expected_frame = frame_around (right, most_lines, most_columns);

  if (printed.line == right.line && ABS (printed.column - right.column) < COLUMNS_BEFORE)
    {
      output_frame.first_column = MAX (output_frame.first_column, expected_frame.first_column);
      expected_frame = output_frame;
    }
  return (Passages){ cut_passage (output, printed, output_frame),
                     cut_passage (expected, right, expected_frame) };
}

void
passages_clear (Passages *passages)
{
  g_free (passages->output.text);
  g_free (passages->expected.text);
}

const char *
name_expected_output (const TestReport *report)
{
  return report->verdict == TEST_DIFFERS ? _ ("The reference printed") : _ ("Right answer");
}
