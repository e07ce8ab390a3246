/* The latest report on each program that the window has tested, kept in the user's state folder.
 * So the results of a class outlive its tab and a restart. */
#pragma once

#include "programs/testing/roster.h"

/* It may be called on any thread. A report that cannot be written is simply not kept. */
void kept_reports_add (const TestReport *report);

/* Gives each submission of @roster the report that is kept for it, if there is one. The report of a
 * file that has changed since then becomes its outdated one. */
void kept_reports_fill (Roster *roster);

/* Removes the oldest, if there are more than a few classes' worth. */
void kept_reports_prune (void);
