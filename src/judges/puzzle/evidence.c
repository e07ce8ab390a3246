/* One wrong output fits many mistakes. So a mistake is named only if the textbook's search with it
 * would print what the program printed, on every input that was tried: the right answer where the
 * program was right, and the same wrong one where it was wrong.
 *
 * Single mistakes are tried first, and then pairs. If several accounts fit, only the mistakes that
 * all of them have are named. */
#include "judges/puzzle/evidence.h"

#include "judges/puzzle/ruling.h"

/* A mistake may make a tree larger, and so may a variant. */
#define MOST_GROWTH 10
#define MOST_PREDICTIONS 50000

/* From the worst to the best. */
typedef enum
{
  FIT_NONE,
  FIT_UNKNOWN, /* the search with the mistake takes too long */
  FIT_IN_SOME_ORDER,
  FIT_EXACT
} Fit;

/* What a search with some techniques prints for a case. */
typedef struct
{
  Outcome outcome;
  char *answer; /* NULL if it takes too long */
} Prediction;

typedef struct
{
  GMutex lock;
  GHashTable *predictions; /* by the techniques and the text */
  GHashTable *possible;    /* what could_print() said, by those and the output */
} Memory;

static void
prediction_clear (Prediction *prediction)
{
  g_free (prediction->answer);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Prediction, prediction_clear)

static void
prediction_free (gpointer data)
{
  prediction_clear (data);
  g_free (data);
}

gboolean
evidence_begin (JudgeSession *session, GError **error)
{
  Memory *memory = g_new0 (Memory, 1);

  g_mutex_init (&memory->lock);
  memory->predictions = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, prediction_free);
  memory->possible = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  session->data = memory;
  return TRUE;
}

void
evidence_end (JudgeSession *session)
{
  Memory *memory = session->data;

  g_mutex_clear (&memory->lock);
  g_hash_table_unref (memory->predictions);
  g_hash_table_unref (memory->possible);
  g_free (memory);
}

static Setup *
read_case_with (const PuzzleJudge *judge, const char *text, TechniqueSet techniques)
{
  g_autoptr (Setup) textbook = read_case (judge, text);

  return setup_vary (textbook, techniques);
}

static Solution
solve_mistaken (const PuzzleJudge *judge, const Setup *setup)
{
  return solve_within (setup, MOST_GROWTH * judge->contest->quick_nodes);
}

static gboolean
recall (Memory *memory, const char *key, Prediction *prediction)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&memory->lock);
  const Prediction *known = g_hash_table_lookup (memory->predictions, key);

  if (known != NULL)
    *prediction = (Prediction){ known->outcome, g_strdup (known->answer) };
  return known != NULL;
}

static void
remember (Memory *memory, const char *key, const Prediction *prediction)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&memory->lock);
  Prediction copy = { prediction->outcome, g_strdup (prediction->answer) };

  if (g_hash_table_size (memory->predictions) >= MOST_PREDICTIONS)
    g_hash_table_remove_all (memory->predictions);
  g_hash_table_insert (memory->predictions, g_strdup (key), g_memdup2 (&copy, sizeof copy));
}

static Prediction
predict (JudgeSession *session, const char *text, TechniqueSet techniques)
{
  const PuzzleJudge *judge = session_get_puzzle_judge (session);
  g_autofree char *key = g_strdup_printf ("%x %s", techniques, text);
  Prediction prediction = { 0 };
  gboolean is_known = recall (session->data, key, &prediction);

  if (is_known)
    return prediction;

  g_autoptr (Setup) setup = read_case_with (judge, text, techniques);
  Solution own = solve_mistaken (judge, setup);

  prediction = (Prediction){ own.outcome, setup_format_answer (setup, &own) };
  remember (session->data, key, &prediction);
  return prediction;
}

/* A program with the same mistakes may search in another order, and so print something else. */
static gboolean
ask_contest (const PuzzleJudge *judge, const char *text, TechniqueSet techniques,
             const Printed *printed)
{
  g_autoptr (Setup) setup = read_case_with (judge, text, techniques);
  Solution own = solve_mistaken (judge, setup);

  return judge->contest->accepts (setup->plan, printed->words, &own);
}

/* The contest may need many searches to tell, so its answer is remembered. */
static gboolean
could_print (JudgeSession *session, const char *text, TechniqueSet techniques,
             const Printed *printed)
{
  const PuzzleJudge *judge = session_get_puzzle_judge (session);
  Memory *memory = session->data;
  g_autoptr (GString) key = g_string_new (NULL);
  gpointer known = NULL;

  if (judge->contest->accepts == NULL)
    return FALSE;
  g_string_printf (key, "%x %s:", techniques, text);
  for (guint i = 0; i < printed->words->len; i++)
    g_string_append_printf (key, " %s", tokens_get (printed->words, i)->text);

  g_mutex_lock (&memory->lock);

  gboolean is_known = g_hash_table_lookup_extended (memory->possible, key->str, NULL, &known);

  g_mutex_unlock (&memory->lock);
  if (is_known)
    return GPOINTER_TO_INT (known);

  gboolean is_possible = ask_contest (judge, text, techniques, printed);
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&memory->lock);

  if (g_hash_table_size (memory->possible) >= MOST_PREDICTIONS)
    g_hash_table_remove_all (memory->possible);
  g_hash_table_insert (memory->possible, g_strdup (key->str), GINT_TO_POINTER (is_possible));
  return is_possible;
}

static gboolean
is_right_answer (JudgeSession *session, const char *text, const Printed *printed)
{
  OutputRuling ruling = rule_on_case (session, text, printed->words);

  g_free (ruling.reason);
  return ruling.is_right;
}

static Fit
fit_case (JudgeSession *session, const Trial *trial, const char *text, const Printed *printed,
          TechniqueSet techniques)
{
  const PuzzleJudge *judge = session_get_puzzle_judge (session);
  g_auto (Prediction) prediction = predict (session, text, techniques);

  if (prediction.answer == NULL)
    return FIT_UNKNOWN;

  g_auto (Printed) predicted = printed_read (prediction.answer, 0, 1);
  gboolean finds_one = prediction.outcome == OUTCOME_SOLVED;

  if (printed_equal (&predicted, printed))
    return FIT_EXACT;
  /* Where there always is a solution, a program that finds none may print anything. */
  if (!finds_one && judge->contest->always_solvable && trial->verdict == TEST_WRONG)
    return FIT_EXACT;
  if (could_print (session, text, techniques, printed))
    return FIT_IN_SOME_ORDER;
  if (trial->verdict == TEST_PASSED && is_right_answer (session, text, &predicted))
    return FIT_IN_SOME_ORDER;
  return FIT_NONE;
}

/* That of its worst case. */
static Fit
fit_trial (JudgeSession *session, const Trial *trial, TechniqueSet techniques)
{
  g_auto (GStrv) cases = split_cases (session_get_puzzle_judge (session), trial->input->text);
  guint n_cases = g_strv_length (cases);
  Fit worst = FIT_EXACT;

  /* No mistake of the search makes a crash, or a slip in the layout. */
  if (trial->verdict != TEST_PASSED && trial->mismatch != MISMATCH_CONTENT)
    return FIT_NONE;
  for (guint i = 0; i < n_cases && worst != FIT_NONE; i++)
    {
      g_auto (Printed) printed = printed_read (trial->run->output, i, n_cases);
      Fit fit = fit_case (session, trial, cases[i], &printed, techniques);

      worst = MIN (worst, fit);
    }
  return worst;
}

typedef struct
{
  JudgeSession *session;
  /* The trials that say something: the faults, which rule out most, and then the passes. */
  GPtrArray *witnesses;
  const Trial *shown;
  Evidence evidence;
} Inquiry;

static GPtrArray *
list_witnesses (const GPtrArray *trials)
{
  GPtrArray *witnesses = g_ptr_array_new ();

  for (guint i = 0; i < trials->len; i++)
    if (trial_is_fault (trials->pdata[i]))
      g_ptr_array_add (witnesses, trials->pdata[i]);
  for (guint i = 0; i < trials->len; i++)
    {
      Trial *trial = trials->pdata[i];

      if (trial->verdict == TEST_PASSED && trial->excuse == NULL)
        g_ptr_array_add (witnesses, trial);
    }
  return witnesses;
}

static gboolean
fits_all (const Inquiry *self, TechniqueSet techniques)
{
  for (guint i = 0; i < self->witnesses->len; i++)
    {
      if (g_cancellable_is_cancelled (self->session->cancellable))
        return FALSE;
      if (fit_trial (self->session, self->witnesses->pdata[i], techniques) == FIT_NONE)
        return FALSE;
    }
  return TRUE;
}

static void
add_account (Evidence *evidence, TechniqueSet mistakes, TechniqueSet techniques)
{
  if (evidence->fits)
    evidence->mistakes &= mistakes;
  else
    *evidence = (Evidence){ TRUE, mistakes, techniques };
}

/* Right programs differ in some techniques, the variants, so each set of those is tried with the
 * mistakes. One that prints just what the user will see is preferred. */
static void
try_mistakes (Inquiry *self, TechniqueSet mistakes)
{
  const PuzzleJudge *judge = session_get_puzzle_judge (self->session);
  TechniqueSet variants = judge->contest->variants;

  for (Fit wanted = FIT_EXACT; wanted >= FIT_IN_SOME_ORDER; wanted--)
    for (TechniqueSet switched = 0; switched <= variants; switched++)
      {
        TechniqueSet techniques = (judge->judge.techniques ^ switched) | mistakes;

        if ((switched & ~variants) != 0)
          continue;
        if (fit_trial (self->session, self->shown, techniques) == wanted
            && fits_all (self, techniques))
          {
            add_account (&self->evidence, mistakes, techniques);
            return;
          }
      }
}

static void
try_pairs (Inquiry *self, TechniqueSet all)
{
  for (int first = MAX_TECHNIQUES - 1; first >= 0; first--)
    for (int second = first - 1; second >= 0; second--)
      if (HAS_TECHNIQUE (all, first) && HAS_TECHNIQUE (all, second))
        try_mistakes (self, TECHNIQUE_BIT (first) | TECHNIQUE_BIT (second));
}

static TechniqueSet
list_suspects (const PuzzleJudge *judge, GBytes *source)
{
  TechniqueSet all = puzzle_get_kind (judge->puzzle, TECHNIQUE_MISTAKE);

  if (judge->contest->confirm == NULL)
    return all;

  gsize size = 0;
  const char *bytes = g_bytes_get_data (source, &size);
  g_autofree char *text = g_strndup (size > 0 ? bytes : "", size);

  return judge->contest->confirm (all, text);
}

Evidence
evidence_weigh (JudgeSession *session, GBytes *source, const GPtrArray *trials, const Trial *shown)
{
  TechniqueSet all = list_suspects (session_get_puzzle_judge (session), source);
  g_autoptr (GPtrArray) witnesses = list_witnesses (trials);
  Inquiry self = { session, witnesses, shown };

  for (int mistake = MAX_TECHNIQUES - 1; mistake >= 0; mistake--)
    if (HAS_TECHNIQUE (all, mistake))
      try_mistakes (&self, TECHNIQUE_BIT (mistake));
  if (!self.evidence.fits)
    try_pairs (&self, all);

  /* The search that is shown must have no mistake but those that are named. */
  TechniqueSet unnamed = all & ~self.evidence.mistakes;

  self.evidence.techniques &= ~unnamed;
  return self.evidence;
}
