/* The user's text, cleaned for the readers, with each character's place in the original.
 *
 * Line ends, blank lines, the kind and amount of space, invisible characters, full-width forms,
 * decomposed accents and so on are all dealt with here, once for every puzzle.
 */
#pragma once

#include "text/error.h"
#include "text/title.h"

/* Lines or tokens: far more than any puzzle has, so a reader finds its fault before they run out.
 */
#define MOST_PIECES 10000

typedef struct
{
  int number;
  char *text;   /* with single spaces, and none at its ends */
  int *columns; /* of each character, and of the end */
  TitleKind title;
  gboolean owned; /* a puzzle knows it for its own, whatever else it looks like */
} Line;

typedef struct
{
  char *text;
  const Line *line;
  int start; /* in characters of the line's text */
  int length;
  gboolean spread; /* in the line, a space stands between its characters */
} Token;

typedef struct
{
  GPtrArray *lines;     /* of the puzzle */
  GPtrArray *skipped;   /* what is above it, and the line that ended it */
  const Line *closing;  /* that line, or NULL */
  const Line *left_out; /* the same, if it is no label and so may have been meant as a part */
  Line *after;          /* the line after that, or NULL */
  gboolean labeled;     /* a label says that the lines are a sample's input */
  gboolean fenced;      /* they began in a code block */
} Source;

/* Commas and semicolons, as Latin and Chinese keyboards type them. */
#define LIST_SEPARATORS ",;、"

/* Every line of @text. source_keep_sample() takes out the titles. */
Source *source_new_untitled (const char *text);

/* The same for a text that was made from the user's: @places has the place of each character. */
Source *source_new_at_places (const char *text, const Span *places);
void source_free (Source *source);

const Line *source_get_line (const Source *source, guint index);

/* Just past the last character, where a message about something missing points. */
Span source_get_end (const Source *source);

/* Splits the lines from @first on at spaces and at @separators. Each of @signs is a token of its
 * own, and a run of one sign is one token. */
GArray *source_split (const Source *source, guint first, const char *separators, const char *signs);

GArray *tokens_new (void);
void tokens_add (GArray *tokens, const Line *line, int start, int length);
void tokens_add_line (GArray *tokens, const Line *line, const char *separators, const char *signs);

/* Makes one token of those from @first up to @end: single characters, a space apart on one line. */
void tokens_join_spread (GArray *tokens, guint first, guint end);

static inline const Token *
tokens_get (const GArray *tokens, guint index)
{
  return &g_array_index (tokens, Token, index);
}

void line_free (gpointer line);
gboolean line_is_number (const Line *line);

/* Makes the line begin at @rest, which points into its text. */
void line_drop_start (Line *line, const char *rest);
Span line_get_span (const Line *line);
Span token_get_span (const Token *token);
Span token_get_character_span (const Token *token, int index);

/* A number too large for an int becomes the nearest that fits. */
gboolean token_to_int (const Token *token, int *value);
gboolean token_is_number (const Token *token);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Source, source_free)
