/* Adds the counting and the log to a preprocessed program. It only inserts text, and every line
 * keeps its number. */
#pragma once

#include "programs/instrument/rewriting.h"
#include "programs/instrument/subjects.h"

/* How much of the program's values is logged. Less is for code that does not build with more. */
typedef enum
{
  LOG_EVERYTHING,
  LOG_ARGUMENTS,
  LOG_NOTHING
} LogLevel;

/* @watched is one of @subjects. @sought_line, unless it is 0, gets a counter of its own. */
Rewriting *rewriting_new (const Syntax *syntax, const GArray *subjects, const Subject *watched,
                          LogLevel level, int sought_line);
