#include "text/comment.h"

#include <string.h>

#define MARKS "/*#>"

/* Such as the lines that open and close a block comment. */
static gboolean
is_marks_alone (const Line *line)
{
  return line->text[strspn (line->text, MARKS " ")] == '\0';
}

/* The length of what every line begins with. */
static gsize
measure_common_mark (const Source *source)
{
  const char *mark = NULL;
  gsize length = 0;

  for (guint i = 0; i < source->lines->len; i++)
    {
      const Line *line = source_get_line (source, i);

      if (is_marks_alone (line))
        continue;
      if (mark == NULL)
        length = strspn (mark = line->text, MARKS);
      while (strncmp (mark, line->text, length) != 0)
        length--;
    }
  return length;
}

gboolean
source_drop_comment_marks (Source *source)
{
  gsize length = measure_common_mark (source);
  gsize count = 0;

  if (length == 0)
    return FALSE;

  g_autofree Line **lines = (Line **) g_ptr_array_steal (source->lines, &count);

  for (gsize i = 0; i < count; i++)
    if (is_marks_alone (lines[i]))
      line_free (lines[i]);
    else
      {
        line_drop_start (lines[i], lines[i]->text + length + strspn (lines[i]->text + length, " "));
        g_ptr_array_add (source->lines, lines[i]);
      }
  return TRUE;
}
