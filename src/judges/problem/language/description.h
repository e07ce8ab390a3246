/* What a legal input of a problem looks like: the few lines of its input.txt.
 *
 *     n=1..20 m=1..20
 *     n lines: g[m]=".#S"; one g='S'
 *
 * docs/problems.md explains the language. Nothing here runs a program. A Description never changes
 * once it is read, so threads may share it.
 */
#pragma once

#include "text/error.h"

/* The limits of the language. A value is a number, a word, or a character of a row. */
#define MOST_DESCRIPTION_BYTES 20000
#define MOST_DESCRIPTION_ITEMS 200
#define MOST_INPUT_VALUES 2000000
#define MOST_VALUES_OF_SMALLEST_INPUT 100000

/* A scale for one input that chance seldom gives: the sizes at their limits, and each grid all
 * open, with its start and its goal far apart. A search that repeats its work takes longest there.
 */
#define SCALE_WIDE_OPEN 101

typedef struct Description Description;

/* An error is a TEXT_ERROR with its place in @text. A description is refused too if no input can be
 * drawn from it, or only huge ones. */
Description *description_parse (const char *text, GError **error);
void description_free (Description *description);

/* Whether its first line is "draft". */
gboolean description_is_draft (const Description *description);

/* @text without that line. */
char *description_confirm (const char *text);

/* @input in the exact layout, with single spaces and LF. NULL if it is not legal; the error is then
 * a TEXT_ERROR with its place in @input. */
char *description_validate (const Description *description, const char *input, GError **error);

/* Whether @input has the lines and the numbers of values that are described, even if it passes the
 * limits or breaks a rule. */
gboolean description_check_layout (const Description *description, const char *input,
                                   GError **error);

/* A legal input, from the smallest at @scale 0 to one at the limits at 100. NULL if none was found,
 * which is rare. */
char *description_draw (const Description *description, GRand *random, int scale);

/* A legal input that is @input with a few values changed, or NULL. */
char *description_mutate (const Description *description, const char *input, GRand *random);

typedef enum
{
  OFFER_REFUSED,
  OFFER_KEPT, /* it still fails, so go on from it */
  OFFER_STOP
} OfferResult;

typedef OfferResult (*OfferFunc) (const char *input, gpointer data);

/* Offers legal inputs, each simpler than @input and than the last one that was kept. */
void description_shrink (const Description *description, const char *input, OfferFunc offer,
                         gpointer data);

/* Where a grid is in an input that has the exact layout. */
typedef struct
{
  guint first_line; /* counted from 0 */
  guint n_rows;
  guint n_columns;
  /* Its cells are numbers or words with a space between them, and not single characters. */
  gboolean is_spaced;
} InputGrid;

/* An array of InputGrid, in the order of their lines. It is empty if @input is not legal. A grid
 * is a repeated line that holds one row of a fixed length, and nothing else. */
GArray *description_find_grids (const Description *description, const char *input);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Description, description_free)
