/* As in Hypothesis, the generator's choices are dropped and lowered, and the input is drawn again
 * from what is left. Then the text itself is trimmed, which serves inputs that nobody drew. */
#include "programs/testing/shrink.h"

#include <string.h>

/* Counts bound the work, and not the clock, so that a verdict repeats. */
#define MOST_RUNS 300
#define MOST_SOLVES 3000
#define MOST_DRAWS 1500
#define MOST_SLOW_SECONDS 2.0
#define MOST_LENGTH_FOR_PAIRS 80
/* A smaller input stands for a slow one only if twice the limit is not enough for it. */
#define SLOW_GRACE 1.0
#define SLOW_BUDGET_SECONDS 4.0

typedef struct
{
  Bench *bench;
  double seconds;
  GPtrArray *trials;
  GHashTable *seen;
  Trial *best;
  int runs;
  int draws;
  double slow_seconds;
} Shrinker;

/* Boards of tiles are all of one length, and the simplest is the one nearest its goal. */
gboolean
is_simpler (const Sample *sample, const Sample *other)
{
  int longer = (int) strlen (sample->text) - (int) strlen (other->text);
  int deeper =
    sample_get_case (sample, 0)->right.path.length - sample_get_case (other, 0)->right.path.length;

  return longer != 0   ? longer < 0
         : deeper != 0 ? deeper < 0
                       : strcmp (sample->text, other->text) < 0;
}

static gboolean
is_spent (const Shrinker *self)
{
  return self->runs >= MOST_RUNS || g_hash_table_size (self->seen) >= MOST_SOLVES
         || self->slow_seconds > MOST_SLOW_SECONDS || self->bench->error != NULL
         || g_cancellable_is_cancelled (self->bench->cancellable);
}

/* Whether @text is the new best. */
static gboolean
try_text (Shrinker *self, const char *text)
{
  const Sample *best = self->best->sample;

  if (text == NULL || is_spent (self) || strlen (text) > strlen (best->text)
      || !g_hash_table_add (self->seen, g_strdup (text)))
    return FALSE;

  g_autoptr (Sample) sample = sample_new (best->task, text, best->task.contest->quick_nodes);
  Trial *trial = sample != NULL && sample->open == NULL && is_simpler (sample, best)
                   ? trial_new (self->bench, sample, self->seconds)
                   : NULL;

  if (trial == NULL)
    return FALSE;
  g_ptr_array_add (self->trials, trial);
  self->runs++;
  self->slow_seconds +=
    trial->run->end == PROCESS_OUT_OF_TIME ? self->seconds : MAX (trial->run->seconds - 0.02, 0);
  if (!trial_is_fault (trial) || trial->verdict != self->best->verdict)
    return FALSE;
  self->best = trial;
  return TRUE;
}

/* Drops @length choices at @at or, if that is 0, sets that one to @value. */
static gboolean
try_choices (Shrinker *self, GArray **choices, int scale, guint at, guint length, int value)
{
  if (is_spent (self) || self->runs >= MOST_RUNS / 2 || self->draws++ >= MOST_DRAWS)
    return FALSE;

  g_autoptr (GArray) given = g_array_copy (*choices);
  g_autoptr (GArray) made = g_array_new (FALSE, FALSE, sizeof (int));

  if (length > 0)
    g_array_remove_range (given, at, length);
  else
    g_array_index (given, int, at) = value;

  g_autofree char *text =
    self->best->sample->task.contest->draw (&(Choices){ NULL, given, made }, scale);

  if (!try_text (self, text))
    return FALSE;
  g_array_unref (*choices);
  *choices = g_steal_pointer (&made);
  return TRUE;
}

static gboolean
shrink_choices (Shrinker *self, GArray **choices, int scale)
{
  gboolean shrunk = FALSE;

  for (guint length = 12; length > 0; length -= length > 8 ? 2 : 1)
    for (guint at = 0; at + length <= (*choices)->len; at++)
      shrunk |= try_choices (self, choices, scale, at, length, 0);
  for (guint at = 0; at < (*choices)->len; at++)
    {
      int old = g_array_index (*choices, int, at);

      shrunk |= old > 0
                && (try_choices (self, choices, scale, at, 0, 0)
                    || try_choices (self, choices, scale, at, 0, old / 2)
                    || try_choices (self, choices, scale, at, 0, old - 1));
    }
  return shrunk;
}

/* A line that goes may be one that the first number counts. */
static gboolean
try_trimmed (Shrinker *self, const char *text, gboolean count_down)
{
  char *rest;
  guint64 count = g_ascii_strtoull (text, &rest, 10);
  g_autofree char *counted = count_down && count > 1
                               ? g_strdup_printf ("%" G_GUINT64_FORMAT "%s", count - 1, rest)
                               : g_strdup (text);
  g_autofree char *tidy = is_spent (self) ? NULL : task_tidy (self->best->sample->task, counted);

  return try_text (self, tidy);
}

static gboolean
try_without (Shrinker *self, gsize at, gsize length, gboolean count_down)
{
  g_autoptr (GString) text = g_string_new (self->best->sample->text);

  g_string_erase (text, (gssize) at, (gssize) length);
  return try_trimmed (self, text->str, count_down);
}

/* Every such character after the first line's number goes, or becomes another. */
static gboolean
try_replacing (Shrinker *self, const char *old, const char *new, gboolean count_down)
{
  const char *whole = self->best->sample->text;
  gsize head = strspn (whole, "0123456789");
  g_autoptr (GString) text = g_string_new (whole + head);

  if (g_string_replace (text, old, new, 0) == 0)
    return FALSE;
  g_string_prepend_len (text, whole, (gssize) head);
  return try_trimmed (self, text->str, count_down);
}

/* A letter of the start often has its twin in the target. */
static gboolean
try_without_twins (Shrinker *self, gsize at)
{
  const char *whole = self->best->sample->text;

  for (const char *twin = whole + at; (twin = strchr (twin + 1, whole[at])) != NULL;)
    {
      g_autoptr (GString) text = g_string_new (whole);

      g_string_erase (g_string_erase (text, twin - whole, 1), (gssize) at, 1);
      if (try_trimmed (self, text->str, FALSE))
        return TRUE;
    }
  return FALSE;
}

static gboolean
drop_line (Shrinker *self, const char *text, gsize at)
{
  gsize length = strcspn (text + at, "\n") + 1;

  return at > 0 && text[at - 1] == '\n' && at + length <= strlen (text)
         && (try_without (self, at, length, TRUE) || try_without (self, at, length, FALSE));
}

static gboolean
drop_kind (Shrinker *self, const char *text, gsize at)
{
  char old[] = { text[at], '\0' };

  return g_ascii_isalnum (text[at])
         && (try_replacing (self, old, "", TRUE) || try_replacing (self, old, "", FALSE));
}

static gboolean
drop_character (Shrinker *self, const char *text, gsize at)
{
  return g_ascii_isalnum (text[at])
         && (try_without (self, at, 1, FALSE)
             || (strlen (text) <= MOST_LENGTH_FOR_PAIRS && try_without_twins (self, at)));
}

static gboolean
lower_kind (Shrinker *self, const char *text, gsize at)
{
  char old[] = { text[at], '\0' };
  char new[] = { g_ascii_isdigit (text[at]) ? '1' : 'a', '\0' };

  if (at == 0 && try_trimmed (self, text, TRUE))
    return TRUE;
  for (int i = 0; i < 4 && *new < *old; i++, (*new)++)
    if (try_replacing (self, old, new, FALSE))
      return TRUE;
  return FALSE;
}

static gboolean
trim_text (Shrinker *self)
{
  static gboolean (*const passes[]) (Shrinker *, const char *,
                                     gsize) = { drop_line, drop_kind, drop_character, lower_kind };
  const Trial *before = self->best;

  for (gsize pass = 0; pass < G_N_ELEMENTS (passes); pass++)
    for (gsize at = 0; at < strlen (self->best->sample->text) && !is_spent (self);)
      at += !passes[pass](self, self->best->sample->text, at);
  return self->best != before;
}

Trial *
shrink (Bench *bench, Trial *failure, double seconds, GPtrArray *trials)
{
  const Sample *sample = failure->sample;
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GArray) choices = sample->choices != NULL ? g_array_copy (sample->choices) : NULL;
  Shrinker self = { bench, seconds, trials, seen, failure };

  while (choices != NULL && shrink_choices (&self, &choices, sample->scale))
    continue;
  while (sample->task.contest->split == NULL && trim_text (&self))
    continue;
  return self.best;
}

static int
compare_samples (gconstpointer first, gconstpointer second)
{
  const Sample *one = *(const Sample *const *) first;
  const Sample *other = *(const Sample *const *) second;

  return is_simpler (other, one) - is_simpler (one, other);
}

/* Each run is dear, so this is a binary search by size, and takes the larger for the slower. */
Trial *
shrink_slow (Bench *bench, Trial *failure, double seconds, GPtrArray *suspects, GPtrArray *trials)
{
  guint low = 0;
  guint high = 0;
  double spent = 0;

  g_ptr_array_sort (suspects, compare_samples);
  while (high < suspects->len && is_simpler (suspects->pdata[high], failure->sample))
    high++;
  bench->grace = SLOW_GRACE;
  while (low < high && spent < SLOW_BUDGET_SECONDS && !trial_is_fault (failure))
    {
      guint middle = (low + high - 1) / 2;
      Trial *trial = trial_new (bench, suspects->pdata[middle], seconds);

      if (trial == NULL)
        break;
      g_ptr_array_add (trials, trial);
      spent += trial->verdict == TEST_TOO_SLOW ? seconds * (1 + SLOW_GRACE) : trial->run->seconds;
      if (trial->verdict != TEST_PASSED && trial->open == NULL)
        {
          failure = trial;
          high = middle;
        }
      else
        low = middle + 1;
    }
  bench->grace = 0;
  return failure;
}
