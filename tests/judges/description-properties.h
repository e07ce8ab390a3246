/* What must hold of any text given as a description or a sample. The seeded test and the fuzzer
 * both check it. */
#pragma once

#include "judges/problem/draft/drafting.h"
#include "judges/problem/language/description.h"

#include <string.h>

typedef struct
{
  const Description *description;
  GRand *random;
  int n_left;
} PropertyOffers;

/* A legal input in the exact layout validates to itself. */
static inline void
assert_is_legal (const Description *description, const char *input)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *tidy = description_validate (description, input, &error);

  g_assert_no_error (error);
  g_assert_cmpstr (tidy, ==, input);
}

static inline void
assert_has_place (const GError *error)
{
  Span span = text_error_get_span (error);

  g_assert_cmpint (span.line, >=, 1);
  g_assert_cmpint (span.column, >=, 1);
  g_assert_true (g_utf8_validate (error->message, -1, NULL));
}

static inline OfferResult
take_offer_by_chance (const char *input, gpointer data)
{
  PropertyOffers *offers = data;

  assert_is_legal (offers->description, input);
  offers->n_left--;
  if (offers->n_left == 0)
    return OFFER_STOP;
  return g_rand_boolean (offers->random) ? OFFER_KEPT : OFFER_REFUSED;
}

/* All that is drawn, mutated or offered by the shrinker is legal. */
static inline void
check_jobs_agree (const Description *description, GRand *random, int scale)
{
  g_autofree char *input = description_draw (description, random, scale);
  PropertyOffers offers = { description, random, 12 };

  if (input == NULL)
    return;
  assert_is_legal (description, input);
  g_array_unref (description_find_grids (description, input));
  if (strlen (input) > 2000)
    return;

  g_autofree char *mutated = description_mutate (description, input, random);

  if (mutated != NULL)
    assert_is_legal (description, mutated);
  description_shrink (description, input, take_offer_by_chance, &offers);
}

/* Returns whether @text is a description. @input may be anything. */
static inline gboolean
check_any_description (const char *text, const char *input, GRand *random)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (Description) description = description_parse (text, &error);

  if (description == NULL)
    {
      assert_has_place (error);
      return FALSE;
    }
  g_free (description_validate (description, input, &error));
  if (error != NULL)
    assert_has_place (error);
  description_check_layout (description, input, NULL);

  /* Where a row of free length may be empty, a text can be read in two ways. */
  if (!g_regex_match_simple ("\\[(?![1-9][0-9]*\\.\\.)[^=]*\\.\\.", text, G_REGEX_RAW, 0))
    check_jobs_agree (description, random, 10);
  return TRUE;
}

/* Every draft is a draft, and allows its sample. */
static inline void
check_any_sample (const char *sample)
{
  g_auto (GStrv) drafts = drafts_from_samples ((const char *[]){ sample, NULL }, NULL);

  for (int i = 0; drafts != NULL && drafts[i] != NULL; i++)
    {
      g_autoptr (Description) description = description_parse (drafts[i], NULL);
      g_autofree char *tidy = description_validate (description, sample, NULL);

      g_assert_true (description_is_draft (description));
      g_assert_nonnull (tidy);
    }
}
