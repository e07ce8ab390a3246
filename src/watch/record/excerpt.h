/* The log of one run: the line and the values at each of some steps. It never changes. */
#pragma once

#include "watch/record/value.h"

typedef struct Excerpt Excerpt;

typedef struct
{
  guint step;
  int line;
  guint check; /* see struct stw_entry */
  gsize start; /* of its entries in the log */
  gsize end;
  guint64 digest; /* of all the arrays, so that two steps can be compared at once */
} LoggedStep;

/* Takes references to all three. @log is not trusted, and ends where it stops making sense. */
Excerpt *excerpt_new (GBytes *log, GPtrArray *argument_names, GPtrArray *variable_names);
void excerpt_free (Excerpt *excerpt);

/* Of LoggedStep, in order. */
const GArray *excerpt_get_steps (const Excerpt *excerpt);
const LoggedStep *excerpt_find (const Excerpt *excerpt, guint step);

/* The arguments of a call, the item of a push or the value of a return, on one line. */
char *excerpt_describe (const Excerpt *excerpt, const LoggedStep *step);

/* Arrays of Value. */
GPtrArray *excerpt_get_arguments (const Excerpt *excerpt, const LoggedStep *step);
GPtrArray *excerpt_get_variables (const Excerpt *excerpt, const LoggedStep *step);

/* The bytes that a run compares at each step that it logs. */
gsize excerpt_weigh_variables (const Excerpt *excerpt);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Excerpt, excerpt_free)
