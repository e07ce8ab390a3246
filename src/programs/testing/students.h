/* Whose program each file of a class is. */
#pragma once

#include "programs/testing/roster.h"

/* Sets the student and the file of each Submission in @submissions, from the names of them all. */
void students_assign (GArray *submissions);
