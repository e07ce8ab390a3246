/* One attempt to read a source as one kind of puzzle, and what the readers share. */
#pragma once

#include "text/source.h"

/* How much a text looks like a puzzle. Where no reader accepts it, the surest one speaks. */
typedef enum
{
  LIKENESS_NONE,
  LIKENESS_WEAK, /* it is made of the right things */
  LIKENESS_FAIR, /* and laid out in the right way */
  LIKENESS_SURE, /* which no other puzzle has */
} Likeness;

typedef struct
{
  const Source *source;
  GPtrArray *warnings;
  /* Nobody named the kind, so a reader must not accept what is more likely another's mistake. */
  gboolean guessing;

  /* The reader sets these, before it can fail. */
  Likeness likeness;
  gboolean defers;        /* a text that a reader without this accepts is that reader's */
  gboolean yields_ties;   /* and so is one that another reads equally well */
  gboolean yields_to_all; /* even where the other yields ties too */
  gboolean takes_prose;   /* it accepts almost any words, even those of a problem's statement */
  gboolean loose;         /* the text is not laid out as in the contest */
  gboolean trivial;    /* it leaves nothing to search, and so may be another puzzle with a fault */
  gboolean insists;    /* its fault beats the reading of a reader that defers, or is loose */
  gboolean owns_marks; /* a "#" that begins every line is a part of the puzzle, and no comment */
  gboolean is_alone;   /* it has accepted a text too large for any other, so none need be tried */

  /* reader_skip_words() sets these. */
  gboolean titled; /* lines of words above it were skipped */
  gboolean buried; /* and they are most of the text */
} Reader;

/* The index of the line where a puzzle that begins with a number begins, past any lines of words.
 */
guint reader_skip_words (Reader *reader);

/* Reads a number from @least to @most. @expected is the message's second half: "expected …". */
gboolean reader_get_number (const Reader *reader, const GArray *tokens, guint index, int least,
                            int most, const char *expected, int *value, GError **error);

/* Unless the kind was named, warns that the text may be the input of another problem. @doubt is a
 * translated clause that says why. */
void reader_admit_guess (const Reader *reader, const char *doubt);

/* Whether more than three quarters of @tokens are numbers. */
gboolean tokens_are_mostly_numbers (const GArray *tokens);

gboolean token_is_whole_line (const Token *token);
