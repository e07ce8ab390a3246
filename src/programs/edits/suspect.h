/* The line that a search for the wrong line points at, with its evidence and the words for it. */
#pragma once

#include <glib.h>

typedef struct EditKind EditKind;

typedef struct
{
  const EditKind *kind;
  int line;
  /* The code there, on one line and with its macros expanded. @after is "" if it is deleted. */
  char *before;
  char *after;
} SuspectEdit;

typedef struct
{
  /* At least one SuspectEdit. The first is the one that is pointed at. */
  GArray *edits;
  /* Counts of inputs: those that the edits mend, of those that failed; and those that passed, and
   * still do. */
  guint fixes;
  guint failures;
  guint passes;
} SuspectLine;

/* It has no edit yet. */
SuspectLine *suspect_line_new (void);
void suspect_line_free (SuspectLine *suspect);

/* Copies both texts. */
void suspect_line_add_edit (SuspectLine *suspect, const EditKind *kind, int line,
                            const char *before, const char *after);

static inline const SuspectEdit *
suspect_line_get_edit (const SuspectLine *suspect, guint index)
{
  return &g_array_index (suspect->edits, SuspectEdit, index);
}

static inline int
suspect_line_get_number (const SuspectLine *suspect)
{
  return suspect_line_get_edit (suspect, 0)->line;
}

/* "One change here mends all 75 failing inputs. The 211 other inputs still pass." */
char *suspect_line_describe (const SuspectLine *suspect);

/* Of its kind, in the user's language: "A change is never undone". */
const char *suspect_edit_get_title (const SuspectEdit *edit);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SuspectLine, suspect_line_free)
