/* A problem as a judge: a folder with a right program and a description of its inputs, or one of
 * the built-in folders of data/problems/. Loading one runs nothing. */
#pragma once

#include "judges/problem/language/description.h"
#include "programs/program.h"
#include "programs/testing/judge.h"

/* The built-in problems, in an array from judges_new(). A judge's id is the problem's name. */
GPtrArray *problems_list_built_in (void);

/* @name is a folder, or the name of a built-in problem in any case. The error's message is
 * whole: for a slip in input.txt it begins with the file, the line and the column. */
const Judge *problem_load (const char *name, GError **error);

/* Whether @path is a folder with a reference program or a problem.ini of its own. A
 * folder with nothing but inputs and answers loads too, but it is not told by this. */
gboolean problem_is_folder (const char *path);

gboolean judge_is_problem (const Judge *judge);

/* These take any judge, and return NULL if it is no problem or has no such thing. */

/* A sentence or two on the task, in the user's language. */
const char *problem_get_summary (const Judge *judge);
/* The name of the puzzle that can show its inputs, such as "maze". */
const char *problem_get_puzzle_name (const Judge *judge);
/* Where it was loaded from. NULL for a built-in one. */
const char *problem_get_folder (const Judge *judge);
/* The text of its input.txt, or else of the likeliest draft. */
const char *problem_get_description_text (const Judge *judge);
/* The text of its first sample. */
const char *problem_get_sample (const Judge *judge);

/* As description_find_grids(). The array is empty for a judge that has no description. */
GArray *problem_find_grids (const Judge *judge, const char *input);

/* One input that the problem's reference accepts, so this builds and runs that, if it has one.
 * @scale is as for description_draw(). */
char *problem_draw_one (const Judge *judge, guint32 seed, int scale, GError **error);
