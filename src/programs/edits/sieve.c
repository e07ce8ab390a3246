/* Every edit that a failing input reaches is run on that input. Several usually mend it by chance,
 * so each of those is then run on the screen: a few dozen quick inputs, both passing and failing.
 * An edit is out as soon as it breaks more than a few that passed.
 *
 * Two bugs may both show on one input, and then no single edit mends it. So this is done for
 * several failing inputs. */
#include "programs/edits/sieve.h"

#include "programs/edits/kinds.h"
#include "programs/edits/switchboard.h"
#include "programs/testing/parallel.h"

#include <string.h>

#define SCREEN_PASSES 20
#define SCREEN_FAILURES 16
#define NARROWING_PASSES 2
/* The rest of the budget is for the proofs. */
#define BUDGET_SHARE 0.65
/* An edit that needs this many times the fewest steps has probably just switched a cut off. */
#define STEP_TOLERANCE 1.25
/* After so many edits, a sifting pauses if one of them has done all that can be asked. */
#define EDITS_AT_ONCE 32
#define MOST_UNKNOWN 3
#define MOST_BROKEN 2
#define MOST_MENDED_BY_LUCK 2
/* A doubtful edit that leaves more failures than this for each that it mends is not worth a proof.
 */
#define MOST_UNMENDED_EACH 7

#define MOST_STEPS 50000000
#define SPARE_STEPS 400000
#define SPARE_SECONDS 0.15
/* An edited program may need this many times the steps and the time of the student's. */
#define GROWTH 4

/* An input of the screen, and the run on it with no edit. */
typedef struct
{
  TestInput *input;
  gboolean crashes;
  SwitchedRun plain;
} Mesh;

typedef enum
{
  RIVAL_UNTRIED,
  RIVAL_IN,
  RIVAL_OUT
} RivalState;

/* How an edit has done on the screen. */
typedef struct
{
  RivalState state;
  guint n_meshes; /* that it has been run on */
  int mended;
  int unmended;
  int broken;
  int unknown;
  /* One of the right answers that it gave, and whether it also gave another. */
  const char *answer;
  gboolean is_varied;
  double steps; /* on the inputs that passed */
} Rival;

struct Sieve
{
  Inquiry *inquiry;
  const EditList *list;
  Switchboard *board;
  Rival *rivals; /* one for each edit */
  GArray *screen;
  /* The screen begins with so many passing inputs, and goes on with so many failing ones. */
  guint n_passes;
  guint n_failures;
  /* The mesh of the present sifting, and how many edits that has tried. */
  guint key;
  guint n_sifted;
  /* While only a whole repair is sought, an edit waits as soon as it gets an input wrong. */
  gboolean seeks_parts;
};

static void
clear_mesh (gpointer data)
{
  g_free (((Mesh *) data)->plain.reached);
}

static const Mesh *
get_mesh (const Sieve *self, guint index)
{
  return &g_array_index (self->screen, Mesh, index);
}

static gboolean
has_time (Inquiry *inquiry)
{
  return inquiry_get_spent (inquiry) < BUDGET_SHARE;
}

/* What any passing input of the screen needs. */
static int
count_usual_steps (const Sieve *self)
{
  int steps = 0;

  for (guint i = 0; i < self->n_passes; i++)
    steps = MAX (steps, get_mesh (self, i)->plain.steps);
  return MIN (steps, MOST_STEPS);
}

/* A program that does something forbidden may behave otherwise in this build. Such an input is of
 * no use here. */
static void
add_mesh (Sieve *self, const KnownInput *known)
{
  /* A recursion without end takes long to crash, and a crash tells no steps. */
  int usual_steps = count_usual_steps (self);
  int most_steps = known->crashes ? GROWTH * usual_steps + SPARE_STEPS : MOST_STEPS;
  Mesh mesh = { known->input, known->crashes,
                switchboard_run (self->board, NO_EDIT, known->input, most_steps,
                                 2 * SPARE_SECONDS) };

  if (known->crashes && mesh.plain.outcome != OUTCOME_RIGHT)
    {
      mesh.plain.outcome = OUTCOME_WRONG;
      mesh.plain.steps = usual_steps;
    }
  if (mesh.plain.outcome == (known->fails ? OUTCOME_WRONG : OUTCOME_RIGHT))
    g_array_append_val (self->screen, mesh);
  else
    clear_mesh (&mesh);
}

static int
compare_lengths (gconstpointer first, gconstpointer second)
{
  const KnownInput *a = *(const KnownInput *const *) first;
  const KnownInput *b = *(const KnownInput *const *) second;

  return (int) strlen (a->input->text) - (int) strlen (b->input->text);
}

/* Those that are nearly as quick as the quickest, the shortest first. */
static GPtrArray *
list_quick_inputs (const GArray *inputs, gboolean fails)
{
  GPtrArray *quick = g_ptr_array_new ();
  double least = G_MAXFLOAT;

  for (guint i = 0; i < inputs->len; i++)
    if (g_array_index (inputs, KnownInput, i).fails == fails)
      least = MIN (least, g_array_index (inputs, KnownInput, i).seconds);
  for (guint i = 0; i < inputs->len; i++)
    {
      KnownInput *known = &g_array_index (inputs, KnownInput, i);

      /* Windows counts time in steps of 16 ms. */
      if (known->fails == fails && known->seconds <= 2 * least + (least > 0 ? 0.002 : 0.016))
        g_ptr_array_add (quick, known);
    }
  g_ptr_array_sort (quick, compare_lengths);
  return quick;
}

/* They are spread from the shortest to the longest. The failing ones lie closer among the shortest,
 * where a bug is likeliest to show alone. */
static void
add_meshes (Sieve *self, const GArray *inputs, gboolean fails, guint most)
{
  g_autoptr (GPtrArray) quick = list_quick_inputs (inputs, fails);
  guint count = MIN (most, quick->len);

  for (guint i = 0; i < count && has_time (self->inquiry); i++)
    {
      guint n_skipped = i * (quick->len - count) / count;

      if (fails)
        n_skipped = n_skipped * i / count;
      add_mesh (self, quick->pdata[i + n_skipped]);
    }
}

Sieve *
sieve_new (Inquiry *inquiry, const EditList *list, const GArray *inputs)
{
  Switchboard *board = has_time (inquiry) ? switchboard_new (inquiry, list) : NULL;

  if (board == NULL)
    return NULL;

  Sieve *self = g_new0 (Sieve, 1);

  self->inquiry = inquiry;
  self->list = list;
  self->board = board;
  self->rivals = g_new0 (Rival, list->edits->len);
  self->screen = g_array_new (FALSE, FALSE, sizeof (Mesh));
  g_array_set_clear_func (self->screen, clear_mesh);
  add_meshes (self, inputs, FALSE, SCREEN_PASSES);
  self->n_passes = self->screen->len;
  add_meshes (self, inputs, TRUE, SCREEN_FAILURES);
  self->n_failures = self->screen->len - self->n_passes;
  return self;
}

void
sieve_free (Sieve *self)
{
  switchboard_free (self->board);
  g_array_unref (self->screen);
  g_free (self->rivals);
  g_free (self);
}

/* Its result has no list of sites. An edit that the input does not reach needs no run. */
static SwitchedRun
run_edit (const Sieve *self, guint edit, const Mesh *mesh)
{
  SwitchedRun run = mesh->plain;

  if (switchboard_may_matter (self->board, (int) edit, mesh->plain.reached))
    {
      int steps = CLAMP (mesh->plain.steps, 0, MOST_STEPS);

      run = switchboard_run (self->board, (int) edit, mesh->input, GROWTH * steps + SPARE_STEPS,
                             GROWTH * mesh->plain.seconds + SPARE_SECONDS);
      g_free (run.reached);
    }
  run.reached = NULL;
  return run;
}

static void
note_run (Rival *rival, const Mesh *mesh, SwitchedRun run)
{
  gboolean passed = mesh->plain.outcome == OUTCOME_RIGHT;

  if (run.outcome == OUTCOME_UNKNOWN && !mesh->crashes)
    rival->unknown++;
  else if (!passed && run.outcome == OUTCOME_RIGHT)
    rival->mended++;
  else if (!passed)
    rival->unmended++;
  else if (run.outcome == OUTCOME_WRONG)
    rival->broken++;
  else
    rival->steps += run.steps;
  if (run.outcome == OUTCOME_RIGHT && rival->answer == NULL)
    rival->answer = mesh->input->answer;
  if (run.outcome == OUTCOME_RIGHT && !g_str_equal (rival->answer, mesh->input->answer))
    rival->is_varied = TRUE;
  if (rival->broken > MOST_BROKEN)
    rival->state = RIVAL_OUT;
  if (rival->unknown > MOST_UNKNOWN && rival->unknown > rival->mended && passed)
    rival->state = RIVAL_OUT;
}

/* Runs an edit on the meshes that it has not met yet. */
static void
screen_edit (guint edit, gpointer data)
{
  Sieve *self = data;
  Rival *rival = &self->rivals[edit];

  for (; rival->state == RIVAL_IN && rival->n_meshes < self->screen->len; rival->n_meshes++)
    {
      const Mesh *mesh = get_mesh (self, rival->n_meshes);

      if (!self->seeks_parts && rival->broken + rival->unmended > 0)
        return;
      if (inquiry_get_spent (self->inquiry) >= 1)
        rival->state = RIVAL_OUT;
      else
        note_run (rival, mesh, run_edit (self, edit, mesh));
    }
}

static void
sift_edit (guint index, gpointer data)
{
  Sieve *self = data;
  guint edit = self->n_sifted + index;

  if (self->rivals[edit].state != RIVAL_UNTRIED || !has_time (self->inquiry))
    return;

  SwitchedRun run = run_edit (self, edit, get_mesh (self, self->key));

  if (run.outcome != OUTCOME_RIGHT)
    return;
  self->rivals[edit].state = RIVAL_IN;
  screen_edit (edit, self);
}

/* Whether it takes hardly more steps than the student's program. */
static gboolean
is_as_quick (const Sieve *self, const Rival *rival)
{
  double plain_steps = 0;

  for (guint i = 0; i < self->screen->len; i++)
    if (get_mesh (self, i)->plain.outcome == OUTCOME_RIGHT)
      plain_steps += get_mesh (self, i)->plain.steps;
  return rival->unknown == 0 && rival->steps <= STEP_TOLERANCE * plain_steps;
}

static gboolean
meets_demand (const Sieve *self, const Rival *rival, Demand demand)
{
  if (rival->state != RIVAL_IN)
    return FALSE;
  /* An edit that changes the whole course of a search can mend an input or two by luck. */
  if (rival->unmended == 0 && rival->mended <= MOST_MENDED_BY_LUCK && !is_as_quick (self, rival))
    return FALSE;
  if (demand == BREAK_FEW)
    return rival->mended >= rival->unmended + rival->broken;
  if (rival->broken > 0)
    return FALSE;
  if (demand == MEND_ALL)
    return rival->unmended == 0;

  const Edit *edit = &g_array_index (self->list->edits, Edit, rival - self->rivals);

  if (edit->kind->is_doubtful)
    return rival->is_varied && rival->unmended <= MOST_UNMENDED_EACH * rival->mended;
  return rival->is_varied || rival->mended == 1 || edit->kind->is_of_output;
}

static gboolean
has_favorite (const Sieve *self)
{
  for (guint i = 0; i < self->n_sifted; i++)
    {
      const Rival *rival = &self->rivals[i];

      if (meets_demand (self, rival, MEND_ALL) && is_as_quick (self, rival))
        return TRUE;
    }
  return FALSE;
}

/* Goes on with the present sifting. It returns TRUE if it has paused. */
static gboolean
sift (Sieve *self, gboolean may_pause)
{
  guint n_edits = self->list->edits->len;

  while (self->n_sifted < n_edits)
    {
      guint count = MIN (EDITS_AT_ONCE, n_edits - self->n_sifted);

      parallel_for (count, self->inquiry->runner.n_threads, sift_edit, self);
      self->n_sifted += count;
      if (may_pause && self->n_sifted < n_edits && has_favorite (self))
        return TRUE;
    }
  return FALSE;
}

gboolean
sieve_sift_first (Sieve *self)
{
  self->key = self->n_passes;
  return self->n_failures > 0 && sift (self, TRUE);
}

void
sieve_sift_more (Sieve *self, guint count)
{
  /* Places among the failing inputs, such that the first few already lie far apart. */
  static const guint places[SCREEN_FAILURES] = { 0, 5,  10, 2, 7,  13, 1,  4,
                                                 9, 15, 3,  6, 11, 8,  12, 14 };
  gboolean has_served[SCREEN_FAILURES] = { TRUE };

  self->seeks_parts = TRUE;
  parallel_for (self->list->edits->len, self->inquiry->runner.n_threads, screen_edit, self);
  for (guint i = 0; i < SCREEN_FAILURES && count > 0; i++)
    {
      guint failure = places[i] * self->n_failures / SCREEN_FAILURES;

      if (has_served[failure])
        continue;
      has_served[failure] = TRUE;
      self->key = self->n_passes + failure;
      self->n_sifted = 0;
      sift (self, FALSE);
      count--;
    }
  g_debug ("Sifted with %u inputs; %.2f of the budget is spent", self->screen->len,
           inquiry_get_spent (self->inquiry));
}

static void
narrow_edit (guint edit, gpointer data)
{
  Sieve *self = data;
  Rival *rival = &self->rivals[edit];

  for (guint i = 1; i <= MIN (NARROWING_PASSES, self->n_passes); i++)
    {
      if (rival->state != RIVAL_UNTRIED || !has_time (self->inquiry))
        return;

      SwitchedRun run = run_edit (self, edit, get_mesh (self, self->n_passes - i));

      if (run.outcome != OUTCOME_RIGHT)
        rival->state = RIVAL_OUT;
    }
}

void
sieve_narrow (Sieve *self)
{
  parallel_for (self->list->edits->len, self->inquiry->runner.n_threads, narrow_edit, self);
}

/* Of those that mend the most, it is the first that does not take many more steps than another. */
const Edit *
sieve_take_best (Sieve *self, Demand demand)
{
  const Rival *best = NULL;

  for (guint i = 0; i < self->list->edits->len; i++)
    {
      const Rival *rival = &self->rivals[i];

      if (!meets_demand (self, rival, demand))
        continue;
      if (best == NULL || rival->mended > best->mended
          || (rival->mended == best->mended && rival->steps < best->steps))
        best = rival;
    }
  for (guint i = 0; best != NULL && i < self->list->edits->len; i++)
    {
      Rival *rival = &self->rivals[i];

      if (meets_demand (self, rival, demand) && rival->mended == best->mended
          && rival->unmended <= best->unmended && rival->steps <= STEP_TOLERANCE * best->steps)
        {
          rival->state = RIVAL_OUT;
          return &g_array_index (self->list->edits, Edit, i);
        }
    }
  return NULL;
}

void
sieve_add_input (Sieve *self, const KnownInput *known)
{
  add_mesh (self, known);
  parallel_for (self->list->edits->len, self->inquiry->runner.n_threads, screen_edit, self);
}
