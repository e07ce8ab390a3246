/* What a problem keeps during one test, and the runs of its own programs. Threads share it. */
#pragma once

#include "judges/problem/problem-private.h"
#include "judges/problem/reference.h"

typedef struct
{
  const Problem *problem;
  /* The problem's own or else the chosen draft. NULL if there is none. */
  const Description *description;
  Description *draft;

  GMutex lock;
  Build *builds[N_ROLES];
  GHashTable *refused; /* a set of short inputs that the reference has no answer to */

  /* These are atomic. The scale is held lower each time that the reference is too slow. */
  int n_timeouts;
  int most_scale;
} ProblemRuns;

gboolean problem_begin (JudgeSession *session, GError **error);
void problem_end (JudgeSession *session);

/* A run of the program that has @role, which is built if need be. NULL if that cannot be done; the
 * session has then failed. */
Run *problem_run (JudgeSession *session, ProgramRole role, const char *input, RunOptions options);

/* @text with the reference's answer. NULL if the reference refuses it or is too slow, and then
 * @end says how it ended, unless it is NULL. */
TestInput *problem_answer (JudgeSession *session, const char *text, double seconds,
                           ProcessEnd *end);

/* The same for an input that nobody gave, which is only used if a right program surely has the time
 * for it. */
TestInput *problem_answer_drawn (JudgeSession *session, const char *text);

/* The checker's ruling on an output that differs from the answer. */
OutputRuling problem_rule (JudgeSession *session, TestInput *input, const char *output);

/* What the coach's generator prints for @seed, or NULL. */
char *problem_generate (JudgeSession *session, guint32 seed);

TestInput *problem_draw (JudgeSession *session, const DrawRequest *request);
GPtrArray *problem_list_heavy (JudgeSession *session, guint32 seed);
