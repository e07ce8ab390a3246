/* Adds the counting and the log to a preprocessed program. It only inserts text, and every line
 * keeps its number. */
#pragma once

#include "programs/instrument/subjects.h"

typedef enum
{
  SITE_IF,
  SITE_RETURN,
  SITE_NO_RETURN, /* the end of a function that owes a value */
  SITE_SUBJECT    /* the start of a function that could be watched */
} SiteKind;

/* A place that is counted. */
typedef struct
{
  SiteKind kind;
  int token;
  int line;
  guint subject;
  guint counter; /* of the times it is reached; the next is of those that an if is taken */
  guint64 reached;
  guint64 taken;
} Site;

typedef struct
{
  GBytes *source;
  GArray *sites;        /* in no order */
  GPtrArray *arguments; /* the names of what is logged, by index */
  GPtrArray *variables;
} Rewriting;

typedef struct
{
  GBytes *text;
  const Syntax *syntax;
  const GArray *subjects;
  const Subject *watched;
  gboolean is_cpp;
  /* How much of the program's values is logged. Less is for code that does not build with more. */
  enum
  {
    LOG_EVERYTHING,
    LOG_ARGUMENTS,
    LOG_NOTHING
  } log;
} RewriteOrder;

Rewriting *rewriting_new (const RewriteOrder *order);
void rewriting_free (Rewriting *rewriting);

/* The counter that goes up when the site fires. */
static inline guint
site_get_firing_counter (const Site *site)
{
  return site->counter + (site->kind == SITE_IF);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Rewriting, rewriting_free)
