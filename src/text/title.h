/* The lines that surround a puzzle on a judge's page, and are no part of it. */
#pragma once

#include <glib.h>

typedef enum
{
  TITLE_NONE,
  TITLE_FENCE,   /* of a Markdown code block */
  TITLE_HEADING, /* a Markdown heading, or a line that ends in a colon */
  TITLE_INPUT,   /* such as "input 1", which might also be two strings */
  TITLE_SAMPLE,  /* such as "Sample Input", which is surely a label */
  TITLE_OUTPUT,  /* ends the puzzle */
} TitleKind;

/* @line has single spaces, and none at its ends. */
TitleKind title_classify (const char *line);

/* Whether @line, under a title, belongs to it: its underline, or the text of a "Copy" button. */
gboolean title_is_trimming (const char *line);

/* The first arrow in @text, or NULL. Its size in bytes goes to @length, which may be NULL. */
const char *find_arrow (const char *text, gsize *length);
