/* An edit can give right answers for a wrong reason. It may read outside an array and find a zero
 * there, or switch off a cut and so make the program too slow. So the edited program is written out
 * and built twice: as the contest builds it, and with the sanitizers. */
#include "programs/edits/proof.h"

#include "programs/diagnostics.h"
#include "programs/testing/parallel.h"

/* As in the test itself, an input may take half as long again as the limit. */
#define GRACE 1.5
/* The limit for an input, once one has run out of time. */
#define HASTY_SECONDS 0.15
#define MOST_BROKEN 15
#define MOST_HEAVY_INPUTS 3
#define HEAVY_SECONDS 0.3

/* So many that failed are run under the sanitizers, and so many that passed. */
#define SANITIZED_INPUTS 6
#define SANITIZED_SECONDS 1.0
#define COMPLAINT "runtime error|Sanitizer|Assertion"
#define NO_COMPLAINT (-1)
#define ONLY_WRONG (-2)

/* The sanitizer reads ASAN_OPTIONS through /proc, which some sandboxes lack. So its options go into
 * the program. Without them it would look for leaks, and fail, at the end of every run. */
#define SANITIZER_OPTIONS                                                                          \
  "\n#ifdef __cplusplus\nextern \"C\"\n#endif\n"                                                   \
  "const char *__asan_default_options (void) { return \"detect_leaks=0:symbolize=0\"; }\n"

/* The runs of one proof, on several threads. */
typedef struct
{
  Inquiry *inquiry;
  const Build *build;
  const GArray *inputs;
  Demand demand;
  Trial **trials;
  /* Which of the inputs have their turn: those that failed, or those that passed. */
  gboolean hears_failures;
  int n_mended;
  int n_broken;
  int is_hasty;
  int is_refuted;
} Hearing;

static void
hear_input (guint index, gpointer data)
{
  Hearing *hearing = data;
  const KnownInput *known = &g_array_index (hearing->inputs, KnownInput, index);
  double seconds = GRACE * hearing->inquiry->seconds;

  if (known->fails != hearing->hears_failures)
    return;
  if (g_atomic_int_get (&hearing->is_refuted) || inquiry_is_ending (hearing->inquiry))
    return;
  if (known->fails && g_atomic_int_get (&hearing->is_hasty))
    seconds = HASTY_SECONDS;

  Trial *trial = inquiry_run (hearing->inquiry, hearing->build, NULL, known->input, seconds);

  hearing->trials[index] = trial;
  if (known->fails && trial_get_outcome (trial) == OUTCOME_RIGHT)
    g_atomic_int_inc (&hearing->n_mended);
  if (trial == NULL || trial->verdict == TEST_PASSED || trial->excuse != NULL)
    return;
  if (trial_is_over_limit (trial))
    g_atomic_int_set (&hearing->is_hasty, TRUE);
  if (!known->fails && hearing->demand == BREAK_FEW && trial_is_fault (trial))
    {
      int n_broken = g_atomic_int_add (&hearing->n_broken, 1) + 1;

      if (n_broken <= MOST_BROKEN)
        return;
    }
  if (!known->fails || hearing->demand == MEND_ALL)
    g_atomic_int_set (&hearing->is_refuted, TRUE);
}

static void
count_trial (Proof *proof, const KnownInput *known, const Trial *trial)
{
  Outcome outcome = trial_get_outcome (trial);

  if (trial == NULL)
    {
      proof->stands = FALSE;
      return;
    }
  known_inputs_add_trial (proof->inputs, trial);
  if (known->fails && outcome == OUTCOME_RIGHT)
    proof->mended++;
  if (known->fails && outcome == OUTCOME_WRONG)
    proof->unmended++;
  if (known->fails && outcome == OUTCOME_WRONG && proof->objection == NULL)
    proof->objection = known;
  if (!known->fails && outcome != OUTCOME_RIGHT && trial->excuse == NULL)
    {
      proof->broken++;
      proof->objection = known;
    }
}

Proof *
proof_new (Inquiry *inquiry, GBytes *source, const GArray *inputs, Demand demand)
{
  Proof *proof = g_new0 (Proof, 1);

  proof->source = g_bytes_ref (source);
  proof->inputs = known_inputs_new ();
  proof->build = inquiry_build (inquiry, source, (BuildOptions){ (const char *[]){ "-w", NULL } });
  if (proof->build == NULL)
    return proof;

  g_autofree Trial **trials = g_new0 (Trial *, inputs->len);
  Hearing hearing = { inquiry, proof->build, inputs, demand, trials, .hears_failures = TRUE };

  parallel_for (inputs->len, inquiry->runner.n_threads, hear_input, &hearing);
  hearing.hears_failures = FALSE;
  if (hearing.n_mended > 0)
    parallel_for (inputs->len, inquiry->runner.n_threads, hear_input, &hearing);
  proof->stands = !hearing.is_refuted;
  for (guint i = 0; i < inputs->len; i++)
    {
      count_trial (proof, &g_array_index (inputs, KnownInput, i), trials[i]);
      g_clear_pointer (&trials[i], trial_free);
    }
  return proof;
}

void
proof_free (Proof *proof)
{
  g_bytes_unref (proof->source);
  g_clear_pointer (&proof->build, build_free);
  g_array_unref (proof->inputs);
  g_free (proof);
}

static gboolean
passes (Inquiry *inquiry, const Build *build, TestInput *input, double seconds)
{
  g_autoptr (Trial) trial = inquiry_run (inquiry, build, NULL, input, seconds);

  return trial_get_outcome (trial) == OUTCOME_RIGHT;
}

static gboolean
keeps_its_speed (Inquiry *inquiry, const Proof *proof)
{
  if (inquiry->session->judge->is_draft)
    return TRUE;

  const GPtrArray *heavy = suite_get_batch (inquiry->suite, HEAVY_BATCH);

  for (guint i = 0; i < MIN (heavy->len, MOST_HEAVY_INPUTS); i++)
    {
      TestInput *input = heavy->pdata[i];
      gboolean passed = passes (inquiry, inquiry->runner.build, input, HEAVY_SECONDS);

      if (!passed || input->excuse != NULL)
        continue;

      gboolean still_passes = passes (inquiry, proof->build, input, GRACE * inquiry->seconds);

      if (!still_passes)
        return FALSE;
    }
  return TRUE;
}

static GBytes *
append_options (GBytes *source)
{
  GString *text = g_string_new_len (g_bytes_get_data (source, NULL), g_bytes_get_size (source));

  g_string_append (text, SANITIZER_OPTIONS);
  return g_string_free_to_bytes (text);
}

/* MinGW has no sanitizer libraries, but its compiler can still stop a program at a bad index. */
static Build *
build_sanitized (Inquiry *inquiry, GBytes *source)
{
  gboolean is_c = inquiry->runner.program->language == LANGUAGE_C;
  const char *checks = is_c ? "-fgnu89-inline" : "-D_GLIBCXX_ASSERTIONS";
  /* The checks of pointers take a third of the build, and a bad pointer is caught without them. */
  const char *full[] = { checks, "-g0", "-fno-sanitize=vptr,alignment,null,pointer-overflow",
                         NULL };
  const char *traps[] = { checks, "-O0", "-fsanitize=bounds,signed-integer-overflow,return",
                          "-fsanitize-undefined-trap-on-error", NULL };
  g_autoptr (GBytes) longer = append_options (source);
  Build *build = inquiry_build (inquiry, longer, (BuildOptions){ full, .sanitized = TRUE });

  if (build != NULL)
    return build;
  return inquiry_build (inquiry, source, (BuildOptions){ traps });
}

/* The line of the first thing that a sanitizer objects to, or 0 if it gives no line. If it objects
 * to nothing, this is ONLY_WRONG for a wrong answer, and otherwise NO_COMPLAINT. */
static int
find_complaint (Inquiry *inquiry, const Build *build, TestInput *input)
{
  g_autoptr (Trial) trial = inquiry_run (inquiry, build, NULL, input, SANITIZED_SECONDS);

  if (trial == NULL)
    return ONLY_WRONG;

  const char *errors = trial->run->errors;
  g_auto (GStrv) place = diagnostics_match (errors, "^program\\.\\w+:(\\d+):\\d+: runtime error");

  if (place != NULL)
    return (int) g_ascii_strtoll (place[1], NULL, 10);
  if (g_regex_match_simple (COMPLAINT, errors, 0, 0))
    return 0;
  return trial_get_outcome (trial) == OUTCOME_WRONG ? ONLY_WRONG : NO_COMPLAINT;
}

static gboolean
is_passed_in (const GArray *inputs, const TestInput *input)
{
  for (guint i = 0; i < inputs->len; i++)
    if (g_array_index (inputs, KnownInput, i).input == input)
      return !g_array_index (inputs, KnownInput, i).fails;
  return FALSE;
}

/* Adds a few of the quick inputs that pass after the edit, and that @failed before it or did not.
 */
static void
choose_inputs (GPtrArray *chosen, const Proof *proof, const GArray *before, gboolean failed)
{
  g_autoptr (GPtrArray) all = g_ptr_array_new ();

  for (guint i = 0; i < proof->inputs->len; i++)
    {
      const KnownInput *known = &g_array_index (proof->inputs, KnownInput, i);

      if (!known->fails && known->seconds < SANITIZED_SECONDS / 30
          && is_passed_in (before, known->input) != failed)
        g_ptr_array_add (all, known->input);
    }

  guint count = MIN (all->len, SANITIZED_INPUTS);

  for (guint i = 0; i < count; i++)
    g_ptr_array_add (chosen, all->pdata[i * all->len / count]);
}

/* Many programs read a[-1] before they check the index, and come to no harm. A complaint is not the
 * edit's fault if the student's own program draws it too, on an input that it passes. */
static gboolean
is_old_habit (Inquiry *inquiry, const Build *original, const GPtrArray *passed, int line)
{
  for (guint i = 0; original != NULL && i < passed->len; i++)
    {
      int complaint = find_complaint (inquiry, original, passed->pdata[i]);

      if (complaint == line)
        return TRUE;
    }
  return FALSE;
}

/* Nor is it the edit's fault if that program draws it on the same input. But what the verdict
 * blames must be gone, or the edit has only hidden it. */
static gboolean
is_other_fault (Inquiry *inquiry, const Proof *proof, const Build *original, TestInput *input,
                int line)
{
  gboolean may_be_blamed = inquiry->line != 0 && (line == 0 || line == inquiry->line);

  if (original == NULL || line == ONLY_WRONG || may_be_blamed)
    return FALSE;
  /* The blamed fault may have ended the student's program before it came to this one. */
  if (inquiry->line != 0 && proof->adds_no_fault)
    return TRUE;
  return find_complaint (inquiry, original, input) == line;
}

static gboolean
does_nothing_forbidden (Inquiry *inquiry, const Proof *proof, const GArray *before)
{
  g_autoptr (Build) edited = build_sanitized (inquiry, proof->source);
  g_autoptr (Build) original = NULL;
  g_autoptr (GPtrArray) passed = g_ptr_array_new ();
  g_autoptr (GPtrArray) chosen = g_ptr_array_new ();
  int habit = NO_COMPLAINT;

  if (edited == NULL)
    return FALSE;
  choose_inputs (passed, proof, before, FALSE);
  choose_inputs (chosen, proof, before, TRUE);
  /* Where an array is too small, only slow inputs may show it. */
  if (chosen->len == 0 && is_passed_in (proof->inputs, inquiry->failure))
    g_ptr_array_add (chosen, inquiry->failure);
  g_ptr_array_extend (chosen, passed, NULL, NULL);
  for (guint i = 0; i < chosen->len; i++)
    {
      int line = find_complaint (inquiry, edited, chosen->pdata[i]);

      if (line == NO_COMPLAINT || line == habit)
        continue;
      if (original == NULL)
        original = build_sanitized (inquiry, inquiry->runner.program->source);

      gboolean is_old = is_other_fault (inquiry, proof, original, chosen->pdata[i], line)
                        || is_old_habit (inquiry, original, passed, line);

      if (!is_old)
        return FALSE;
      habit = line;
    }
  return TRUE;
}

gboolean
proof_is_sound (Inquiry *inquiry, const Proof *proof, const GArray *inputs)
{
  gboolean is_clean = does_nothing_forbidden (inquiry, proof, inputs);

  g_debug ("Under the sanitizers it is %s", is_clean ? "clean" : "not clean");
  return is_clean && keeps_its_speed (inquiry, proof);
}
