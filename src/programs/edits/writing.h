/* Writing a program's tokens back as text, with an edit made. */
#pragma once

#include "programs/edits/edit.h"

/* The program's own #include lines, and then its tokens, each on the line where the student has it.
 * There is no macro or comment left, so both the compiler and syntax_new() can read it. */
GBytes *write_program (const Code *code, const Change *changes, int count);

/* The site of @change on one line, with the change made. For an insertion, it is the new text. */
char *write_site (const Code *code, const Change *change);

/* The code around @edit as valid text, for people: as it is, or else with the edit made. */
char *write_for_people (const Code *code, const Edit *edit, gboolean is_made);
