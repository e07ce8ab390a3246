/* A class does the same homework, so the others tell what a program is for when its answers do not.
 */
#pragma once

#include "programs/testing/judge.h"

/* The judge that most classmates of program @index have, or NULL. @judges has one for each of
 * @paths, which is NULL where that program's is unknown. */
const Judge *ask_classmates (const char *const *paths, const Judge *const *judges, guint index);
