/* There are two ways, and the second goes on where the first stops.
 *
 * A drawn input comes from a list of choices, such as 3 words, 2 letters, 'b', 'a', …. As in the
 * library Hypothesis, choices are dropped and lowered, and the input is drawn again from what is
 * left. That keeps most inputs legal.
 *
 * Then the text itself is trimmed, a line or a character at a time. That also serves the inputs
 * that nobody drew. Most of these texts are illegal, and the shrinker drops them without a run. */
#include "judges/puzzle/simplify.h"

#include "programs/testing/shrink.h"

#include <string.h>

#define MOST_DRAWS 1500
#define MOST_LENGTH_FOR_TWINS 80

typedef struct
{
  const PuzzleJudge *judge;
  Shrinker *shrinker;
  /* What the best input was drawn from. */
  GArray *choices;
  int scale;
  int n_draws;
} Simplifier;

/* Half of the runs are left for trimming the text. */
static gboolean
may_draw (const Simplifier *self)
{
  return self->n_draws < MOST_DRAWS && shrinker_get_progress (self->shrinker) < 0.5
         && !shrinker_is_spent (self->shrinker);
}

/* Each function named try_… returns whether it found a better input. */
static gboolean
try_choices (Simplifier *self, const GArray *given)
{
  g_autoptr (GArray) made = g_array_new (FALSE, FALSE, sizeof (int));
  Choices choices = { .given = given, .made = made };
  g_autofree char *text = self->judge->contest->draw (&choices, self->scale);
  gboolean is_better = shrinker_try_if_simpler (self->shrinker, text);

  self->n_draws++;
  if (is_better)
    {
      g_array_unref (self->choices);
      self->choices = g_steal_pointer (&made);
    }
  return is_better;
}

static gboolean
try_dropping_choices (Simplifier *self, guint at, guint length)
{
  g_autoptr (GArray) given = g_array_copy (self->choices);

  g_array_remove_range (given, at, length);
  return try_choices (self, given);
}

static gboolean
try_lowering_choice (Simplifier *self, guint at)
{
  g_autoptr (GArray) given = g_array_copy (self->choices);
  int old = g_array_index (given, int, at);
  int lower[] = { 0, old / 2, old - 1 };

  for (gsize i = 0; i < G_N_ELEMENTS (lower) && old > 0; i++)
    {
      g_array_index (given, int, at) = lower[i];

      gboolean is_better = try_choices (self, given);

      if (is_better)
        return TRUE;
    }
  return FALSE;
}

static void
simplify_choices (Simplifier *self)
{
  static const guint lengths[] = { 12, 10, 8, 7, 6, 5, 4, 3, 2, 1 };

  for (gsize i = 0; i < G_N_ELEMENTS (lengths); i++)
    for (guint at = 0; at + lengths[i] <= self->choices->len && may_draw (self); at++)
      try_dropping_choices (self, at, lengths[i]);
  for (guint at = 0; at < self->choices->len && may_draw (self); at++)
    try_lowering_choice (self, at);
}

static const char *
get_best_text (const Simplifier *self)
{
  return shrinker_get_best (self->shrinker)->text;
}

static gboolean
try_text (Simplifier *self, const char *text)
{
  g_autofree char *tidy = tidy_input (self->judge, text);

  return shrinker_try_if_simpler (self->shrinker, tidy);
}

/* Many inputs begin with a count, which must go down by one when an item goes. */
static gboolean
try_with_lower_count (Simplifier *self, const char *text)
{
  char *rest = NULL;
  guint64 count = g_ascii_strtoull (text, &rest, 10);

  if (count <= 1)
    return FALSE;

  g_autofree char *lowered = g_strdup_printf ("%" G_GUINT64_FORMAT "%s", count - 1, rest);

  return try_text (self, lowered);
}

static gboolean
try_with_either_count (Simplifier *self, const char *text)
{
  gboolean is_better = try_with_lower_count (self, text);

  if (is_better)
    return TRUE;
  return try_text (self, text);
}

static char *
copy_without (const char *text, gsize at, gsize length)
{
  return g_strdup_printf ("%.*s%s", (int) at, text, text + at + length);
}

/* Every @old after the first number becomes @new, which may be "". */
static char *
copy_replacing (const char *text, char old, const char *new)
{
  gsize head = strspn (text, "0123456789");
  GString *copy = g_string_new (text + head);

  g_string_replace (copy, (char[]){ old, '\0' }, new, 0);
  g_string_prepend_len (copy, text, (gssize) head);
  return g_string_free (copy, FALSE);
}

/* The next five each try one kind of change at one place of the best @text. */
static gboolean
try_without_line (Simplifier *self, const char *text, gsize at)
{
  const char *end = strchr (text + at, '\n');

  if (at == 0 || text[at - 1] != '\n' || end == NULL)
    return FALSE;

  g_autofree char *shorter = copy_without (text, at, end + 1 - (text + at));

  return try_with_either_count (self, shorter);
}

static gboolean
try_without_letter_anywhere (Simplifier *self, const char *text, gsize at)
{
  if (!g_ascii_isalnum (text[at]))
    return FALSE;

  g_autofree char *shorter = copy_replacing (text, text[at], "");

  if (g_str_equal (shorter, text))
    return FALSE;
  return try_with_either_count (self, shorter);
}

/* A letter of the start often has its twin in the target, and then both must go. */
static gboolean
try_without_character (Simplifier *self, const char *text, gsize at)
{
  if (!g_ascii_isalnum (text[at]))
    return FALSE;

  g_autofree char *shorter = copy_without (text, at, 1);
  gboolean is_better = try_text (self, shorter);

  if (strlen (text) > MOST_LENGTH_FOR_TWINS)
    return is_better;
  for (gsize twin = at; shorter[twin] != '\0' && !is_better; twin++)
    {
      if (shorter[twin] != text[at])
        continue;

      g_autofree char *shortest = copy_without (shorter, twin, 1);

      is_better = try_text (self, shortest);
    }
  return is_better;
}

static gboolean
try_lower_first_number (Simplifier *self, const char *text, gsize at)
{
  if (at > 0)
    return FALSE;
  return try_with_lower_count (self, text);
}

/* A letter becomes one of the first four, wherever it stands; and so does a digit. */
static gboolean
try_earlier_letter (Simplifier *self, const char *text, gsize at)
{
  char first = g_ascii_isdigit (text[at]) ? '1' : 'a';

  for (char letter = first; letter < first + 4 && letter < text[at]; letter++)
    {
      g_autofree char *lower = copy_replacing (text, text[at], (char[]){ letter, '\0' });
      gboolean is_better = try_text (self, lower);

      if (is_better)
        return TRUE;
    }
  return FALSE;
}

typedef gboolean (*TextChange) (Simplifier *self, const char *text, gsize at);

static void
simplify_text (Simplifier *self)
{
  static const TextChange changes[] = { try_without_line, try_without_letter_anywhere,
                                        try_without_character, try_lower_first_number,
                                        try_earlier_letter };

  for (gsize i = 0; i < G_N_ELEMENTS (changes); i++)
    {
      gsize at = 0;

      while (at < strlen (get_best_text (self)) && !shrinker_is_spent (self->shrinker))
        {
          gboolean is_better = changes[i](self, get_best_text (self), at);

          /* After a change, something else stands at this place. */
          if (!is_better)
            at++;
        }
    }
}

static void
repeat_until_stuck (Simplifier *self, void (*simplify) (Simplifier *self))
{
  const TestInput *before = NULL;

  while (before != shrinker_get_best (self->shrinker))
    {
      before = shrinker_get_best (self->shrinker);
      simplify (self);
    }
}

void
simplify_input (JudgeSession *session, Shrinker *shrinker)
{
  Simplifier self = { session_get_puzzle_judge (session), shrinker };
  GArray *recipe = shrinker_get_best (shrinker)->recipe;

  if (recipe != NULL)
    {
      self.scale = g_array_index (recipe, int, 0);
      self.choices = g_array_remove_index (g_array_copy (recipe), 0);
      repeat_until_stuck (&self, simplify_choices);
      g_array_unref (self.choices);
    }
  /* A text of many cases cannot be tidied. */
  if (self.judge->contest->split == NULL)
    repeat_until_stuck (&self, simplify_text);
}
