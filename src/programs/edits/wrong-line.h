/* Finding the line that makes a C or C++ program fail, by trying small edits of it. */
#pragma once

#include "programs/edits/inquiry.h"
#include "programs/edits/suspect.h"

/* @inquiry needs all but its last two fields. @tried is an array of KnownInput from the test.
 * NULL if nothing qualifies. */
SuspectLine *find_wrong_line (Inquiry *inquiry, const GArray *tried);
