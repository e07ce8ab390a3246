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
  TITLE_INLINE,  /* such as "Input: 3", where the puzzle begins after the colon */
  TITLE_OUTPUT,  /* ends the puzzle */
} TitleKind;

/* @line has single spaces, and none at its ends. */
TitleKind title_classify (const char *line);

static inline gboolean
title_is_of_input (TitleKind kind)
{
  return kind >= TITLE_INPUT && kind < TITLE_OUTPUT;
}

/* What follows the label of a TITLE_INLINE. */
const char *title_get_rest (const char *line);

/* For a label: whether it has a word such as "sample", or a number such as "#1". */
gboolean title_names_sample (const char *label);
gboolean title_is_of_later_sample (const char *label);

/* Whether @line is the label of an output, or of another sample. */
gboolean title_ends_puzzle (const char *line);

/* Whether @line is a row of dashes. */
gboolean title_is_rule (const char *line);

/* Whether @line, under a title, belongs to it: its underline, or the text of a "Copy" button. */
gboolean title_is_trimming (const char *line);

/* Whether @line is the bullet of a list, alone. */
gboolean title_is_bullet (const char *line);

/* Compiles @pattern into @cache at its first use. */
gboolean title_matches (const char *pattern, GRegex **cache, const char *line);
