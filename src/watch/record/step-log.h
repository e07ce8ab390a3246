/* The log of one run: the line and the values at each of some steps. It never changes. */
#pragma once

#include "watch/record/value.h"

typedef struct StepLog StepLog;
typedef struct stw_place CellPlace;

typedef struct
{
  guint step;
  int line;
  guint check; /* see struct stw_entry */
  CellPlace place;
  gsize start; /* of its entries in the log */
  gsize end;
  /* A hash of all the arrays that may lack an undo, so that two steps can be compared at once. */
  guint64 digest;
} LoggedStep;

/* Takes references to both. @bytes are not trusted, and end where they stop making sense. */
StepLog *step_log_new (GBytes *bytes, LogNames *names);
void step_log_free (StepLog *log);

/* Of LoggedStep, in order. */
const GArray *step_log_get_steps (const StepLog *log);
const LoggedStep *step_log_find (const StepLog *log, guint step);

/* The arguments of a call, the item of a push or the value of a return, on one line. */
char *step_log_describe (const StepLog *log, const LoggedStep *step);

/* These give arrays of Value. @kind is STW_ARGUMENT, STW_RESULT, STW_CHOICE or STW_LOCAL. */
GPtrArray *step_log_get_values (const StepLog *log, const LoggedStep *step, guint kind);
GPtrArray *step_log_get_variables (const StepLog *log, const LoggedStep *step);

/* Each layer of the grid, as it was when it was first logged. */
GPtrArray *step_log_get_first_layers (const StepLog *log);

/* The bytes that a run compares at each step that it logs. */
gsize step_log_weigh_variables (const StepLog *log);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (StepLog, step_log_free)
