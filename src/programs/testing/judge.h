/* What a program is tested against: a source of inputs with their right answers.
 *
 * The runs, the shrinker, the class and the report know only this table. src/judges/ fills it in,
 * for each format of each puzzle and for each problem.
 *
 * A Judge is only a description. Making one runs nothing, and it never changes. What a judge needs
 * during one test, such as a reference program that has been built, is kept in a JudgeSession. A
 * whole class shares that, so every function may be called on several threads at once.
 */
#pragma once

#include "programs/testing/input.h"

#include <gio/gio.h>

#define MOST_MISTAKES 32

typedef struct Judge Judge;
typedef struct Shrinker Shrinker;

/* A bit for each of a judge's known mistakes. */
typedef guint32 MistakeSet;

typedef struct
{
  const Judge *judge;
  GCancellable *cancellable;
  /* The judge's own, from begin() to end(). */
  gpointer data;
  /* See judge_session_fail(). */
  GError *error;
} JudgeSession;

/* An input of the user's own. */
typedef struct
{
  /* The judge that it seems to be meant for, or NULL for any. */
  const Judge *judge;
  char *text;
  /* The name of its file, for people; or NULL. */
  char *name;
  /* From the file beside it, or NULL. */
  char *answer;
} OwnInput;

typedef struct
{
  /* It is seeded for this input alone. */
  GRand *random;
  /* Counts the drawn inputs from 0. */
  guint number;
  /* Grows with the number, from 0 for the smallest inputs to 100 for those at the limits. */
  int scale;
  /* The TestInputs of the earlier batches, the fixed ones first, for a judge that mutates them. */
  const GPtrArray *earlier;
} DrawRequest;

/* What a judge says of an output that is not the same as the right answer. */
typedef struct
{
  gboolean is_right;
  /* The rest is optional. A sentence on what is wrong. By default the first difference is told. */
  char *reason;
  /* As in TestInput, if the statement can be read to allow this output. */
  const char *excuse;
  /* Where the input holds many cases: the one that fails, as an input of its own. */
  char *failed_case;
} OutputRuling;

/* Which known mistakes account for all the runs of a program. */
typedef struct
{
  /* Whether any mistake, or pair of mistakes, does. */
  gboolean fits;
  /* Those that every such account needs. */
  MistakeSet mistakes;
  /* The techniques of a whole search that behaves like the program. */
  guint32 techniques;
} Evidence;

typedef struct Trial Trial;

/* A function that lists inputs returns an array from test_inputs_new(). One that makes an input
 * returns NULL if it is illegal, has no answer, or takes too long. */
typedef struct
{
  /* Up to five tiny inputs with different answers, which tell that a program is meant for this
   * judge. The first is the statement's sample. Every judge is asked, so this must run nothing. */
  GPtrArray *(*list_probes) (const Judge *judge);

  /* Optional. It is called once, before all that follows, and only for a judge that some program
   * seems to be for. If that program is then tested against it, an error ends the test and blames
   * no student. end() is called even then. */
  gboolean (*begin) (JudgeSession *session, GError **error);
  void (*end) (JudgeSession *session);

  /* The inputs that are all tried first: samples, corner cases, and the judge's own files. */
  GPtrArray *(*list_fixed) (JudgeSession *session);
  /* Optional. A random input. The same request must give the same input. */
  TestInput *(*draw) (JudgeSession *session, const DrawRequest *request);
  /* Optional. A few large inputs, which are tried last, for speed. */
  GPtrArray *(*list_heavy) (JudgeSession *session, guint32 seed);
  /* An input that the user gave. If it cannot be used, @why_not is set to a whole sentence that
   * names own->name. That may be NULL, and then so is @why_not. */
  TestInput *(*read_own) (JudgeSession *session, const OwnInput *own, char **why_not);

  /* Optional: a checker. It is asked only if the output differs from the answer. */
  OutputRuling (*rule) (JudgeSession *session, TestInput *input, const char *output);

  /* Optional, both or neither. shrink() offers simpler texts to shrinker_try() until it has no
   * more ideas; see shrink.h. The shrinker gets their answers from solve(). */
  void (*shrink) (JudgeSession *session, Shrinker *shrinker);
  TestInput *(*solve) (JudgeSession *session, const char *text);

  /* Optional, both or neither. @source is the program's. @trials holds every Trial so far, and
   * @shown is the failure among them that the user will see. A mistake is named only if it holds on
   * the neighbors too. */
  Evidence (*weigh) (JudgeSession *session, GBytes *source, const GPtrArray *trials,
                     const Trial *shown);
  GPtrArray *(*list_neighbors) (JudgeSession *session, const TestInput *input);

  /* Optional. Frees what the judge holds, when its last reference goes. */
  void (*clear) (Judge *judge);
} JudgeFunctions;

/* How an output is compared with the answer. All zero means line by line, where only the space at
 * the end of a line or of the output does not count. */
typedef struct
{
  gboolean by_words;
  /* If above 0, numbers may differ by this much, or by this share of the right one. */
  double tolerance;
} OutputComparison;

typedef struct
{
  /* Both are NULL where the bit stands for no mistake. The title is untranslated. */
  const char *name;
  const char *title;
} KnownMistake;

/* A kind of judge puts this first in a struct of its own. Its clear() frees the strings. */
struct Judge
{
  const JudgeFunctions *functions;
  /* Such as "queens" or "P1036". The formats of one puzzle share both of these. */
  const char *id;
  const char *title; /* in the user's language */
  /* Optional. Words in lower case that a file's name or its source may hold, such as "p1312". */
  const char *const *hints;
  /* Optional. A regular expression for code that few programs for anything else have. */
  const char *idiom;

  double seconds;
  gsize memory; /* or 0 for the usual 128 MiB */
  OutputComparison comparison;
  /* Nobody has confirmed that its drawn inputs are legal, so a failure on one only "differs". */
  gboolean is_draft;
  /* Optional. A text that changes whenever its inputs or their answers would, such as a checksum
   * of its files. With it, the lists and the drawn inputs are kept in the cache folder. */
  const char *fingerprint;

  KnownMistake mistakes[MOST_MISTAKES];
  /* Those of its textbook search, if it has one. */
  guint32 techniques;
};

/* A zeroed struct of @size bytes, which begins with a Judge. */
gpointer judge_new (gsize size, const JudgeFunctions *functions);
const Judge *judge_ref (const Judge *judge);
void judge_unref (const Judge *judge);

/* An empty array that owns the Judges in it. */
GPtrArray *judges_new (void);

/* Whether they set the same puzzle or problem, perhaps in different formats. Either may be NULL. */
gboolean judge_is_same (const Judge *judge, const Judge *other);

/* For a judge that cannot go on, as when its checker does not start. The test ends with the first
 * such @error, which this takes, and blames no student. */
void judge_session_fail (JudgeSession *session, GError *error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Judge, judge_unref)
