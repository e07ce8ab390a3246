/* A small change to a program, as tokens to replace and the text to put there. */
#pragma once

#include "programs/source/syntax.h"

#define MOST_CHANGES 8

typedef struct EditKind EditKind;

/* A site is the piece of code around a change. A running program can choose between copies of it,
 * and its form says how that choice is written. */
typedef enum
{
  SITE_NONE, /* the change needs a build of its own */
  SITE_CONDITION,
  SITE_VALUE,
  SITE_EFFECT, /* an expression whose value is not used, in the head of a for */
  SITE_STATEMENT,
  SITE_BEFORE, /* in these two, the text is a new statement and nothing is replaced */
  SITE_AFTER
} SiteForm;

typedef struct
{
  SiteForm form;
  int from;
  int end;
} Site;

typedef struct
{
  int from;
  int end;
  const char *text;
  Site site;
  /* The statement that it is in or beside, or NULL. */
  const Statement *statement;
} Change;

/* Its changes do not overlap. The first gives it its line. */
typedef struct
{
  const EditKind *kind;
  int line;
  int n_changes;
  Change changes[MOST_CHANGES];
} Edit;

/* What the test has already shown. */
typedef struct
{
  /* The right answer to the smallest failing input. */
  const char *answer;
  /* Where a sanitizer saw something forbidden, or 0. */
  int line;
  /* So few inputs fail that an edit of a doubtful kind could prove nothing. */
  gboolean has_few_failures;
  /* The largest of the right answers that are one number, or 0. */
  int largest_answer;
} Clues;

/* The edits of one program, while they are found and afterwards. It owns all their texts. */
typedef struct
{
  const Syntax *syntax;
  Clues clues;
  GArray *edits;
  /* Of the edits that are being added. */
  const EditKind *kind;
  GStringChunk *texts;
  GHashTable *seen;
} EditList;

EditList *edit_list_new (const Syntax *syntax, Clues clues);
void edit_list_free (EditList *list);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (EditList, edit_list_free)

const char *edit_list_format (EditList *list, const char *format, ...) G_GNUC_PRINTF (2, 3);
const char *spell (EditList *list, const Expression *expression);
const char *spell_statement (EditList *list, const Statement *statement);
const char *spell_tokens (EditList *list, int from, int end);

/* Whether it calls one of the program's own functions. No edit throws such a test away: if that
 * helps, the bug is more likely inside the function, as in a wrong estimate or a wrong cut. */
gboolean asks_own_function (const Expression *expression);

/* The "i" of a for that ends in "i++" or "i--", and whose condition begins with it; or NULL. */
const Variable *loop_get_counter (const Statement *loop);

/* The statement @offset places after it in its block, or NULL. */
const Statement *statement_get_neighbor (const Statement *statement, int offset);

/* The last statement of a block, or else @statement itself. */
const Statement *statement_get_last (const Statement *statement);

/* Whether one of @words, such as "break continue", is anywhere in it. */
gboolean statement_has_word (const Code *code, const Statement *statement, const char *words);

/* Whether the call that has it as an @argument takes a copy, so that any value may stand there. */
gboolean is_passed_by_value (const Expression *argument);

/* Whether cin or scanf() reads into it. */
gboolean is_input_target (const Expression *expression);

/* The same for @variable or a part of it, anywhere in the program. */
gboolean is_read_into (const Syntax *syntax, const Variable *variable);

/* For a kind that needs a build, any tokens can be changed. */
Change change_tokens (int from, int end, const char *text);
Change change_expression (EditList *list, const Expression *expression, const char *text);
/* Only its operator, or the name of its member. */
Change change_sign (EditList *list, const Expression *expression, const char *text);
/* With "" it is deleted. */
Change change_statement (const Statement *statement, const char *text);
Change change_before (const Statement *statement, const char *text);
Change change_after (const Statement *statement, const char *text);

/* These leave out an edit that is already there, and one that cannot be made at its place. */
void edit_list_add (EditList *list, Change change);
void edit_list_add_several (EditList *list, const Change *changes, int count);

/* For any number of switched @changes, in the order of the source. Those in one site become one. */
void edit_list_add_joined (EditList *list, const Change *changes, int count);

/* The short way to add one change_expression(). */
void edit_list_replace (EditList *list, const Expression *expression, const char *format, ...)
  G_GNUC_PRINTF (3, 4);

static inline gboolean
change_is_insertion (const Change *change)
{
  return change->site.form == SITE_BEFORE || change->site.form == SITE_AFTER;
}

/* Whether more statements may stand beside it, with no braces added. */
static inline gboolean
statement_is_in_block (const Statement *statement)
{
  return statement_get_block (statement) != statement;
}
