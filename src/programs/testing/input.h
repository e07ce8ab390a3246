/* One input to try a program on, with its right answer. The judge that makes it fills it in. After
 * that it never changes, so threads share it. */
#pragma once

#include <glib.h>

typedef struct
{
  /* In the judge's exact layout, with LF, and with a final newline. */
  char *text;
  char *answer;
  /* If a failure on it is only worth a note: a sentence that says why. It is untranslated, and is
   * static or interned. */
  const char *excuse;
  /* Optional: an interned sentence in the user's language, for when it is shown as the failure. */
  const char *remark;
  /* It is a sample or a judge's own file, so it is legal even if the judge is only a draft. */
  gboolean is_given;
  /* It was chosen because a known mistake shows on it. */
  gboolean is_aimed;
  /* Of two texts of one length, the one with less depth is the simpler. It may be 0. */
  int depth;
  /* Optional: numbers from which the judge can draw it again, in order to shrink it. */
  GArray *recipe; /* of int */
} TestInput;

/* Copies both texts. */
TestInput *test_input_new (const char *text, const char *answer);
TestInput *test_input_ref (TestInput *input);
void test_input_unref (TestInput *input);

/* An empty array that owns the TestInputs in it. */
GPtrArray *test_inputs_new (void);

/* The order in which failures are preferred: the shorter text, and then the less depth. */
gboolean test_input_is_simpler (const TestInput *input, const TestInput *other);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TestInput, test_input_unref)
