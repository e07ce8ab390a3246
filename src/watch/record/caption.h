/* What the tree shows of a step. */
#pragma once

#include "watch/record/step-log.h"

typedef struct
{
  int line;
  CellPlace place;
  char *text;   /* see step_log_describe(). An item of several parts is in brackets. */
  char *choice; /* such as "who = 2", or "" */
} Caption;

Caption *caption_new (const StepLog *log, const LoggedStep *logged, gboolean of_queue);
void caption_free (gpointer caption);
