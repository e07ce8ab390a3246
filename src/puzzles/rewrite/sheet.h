/* What the parts of Rewrite's picture share. */
#pragma once

#include "draw/label.h"
#include "draw/shapes.h"
#include "puzzles/rewrite/parts.h"

#define NO_RULE (-1)

typedef struct
{
  const Moment *moment;
  const RewritePlan *plan;
  Canvas *canvas;
  Path path;
  int meeting;       /* the row of the meeting point, or -1 */
  int rule;          /* the one in use */
  gboolean numbered; /* the rules are too long to stand beside the strings, so their numbers do */
} Sheet;

static inline Ink
side_ink (Side side)
{
  return side == SIDE_FORWARD ? INK_ACCENT : INK_BACKWARD;
}

/* The next match after @after that a mistake skips at this step, or NO_MOVE. */
static inline Move
next_skipped (const Moment *moment, Move after)
{
  return moment->kind == EVENT_EXPAND && !moment->discreet
           ? rewrite_next_skipped (moment->plan, &moment->path, after)
           : NO_MOVE;
}

/* A rule with sides of at most @most characters, from left to right in any script. */
char *sheet_write_rule (const Sheet *sheet, int rule, Side side, int most);

/* The way to the current string, one string a row. */
void sheet_paint_rows (const Sheet *sheet, Rect area);
