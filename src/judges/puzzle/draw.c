/* Drawing costs far less than running, so it pays to be choosy. Of every four inputs, one is aimed:
 * it is drawn again until a known mistake shows on it, and is then likely to show that mistake's
 * relatives too. One is taken as it comes. Two are the longest of several draws. */
#include "judges/puzzle/draw.h"

#include "programs/testing/parallel.h"

#include <string.h>

#define MOST_TRIES 20
#define MOST_AIMS 150
#define N_DRAWN_FOR_SPEED 4
/* These get random generators that no other input has. */
#define FIRST_NUMBER_FOR_SPEED 360

/* Takes @input, which may be NULL. */
static void
add_input (GPtrArray *inputs, TestInput *input)
{
  if (input != NULL)
    g_ptr_array_add (inputs, input);
}

GPtrArray *
list_probes (const Judge *judge)
{
  const PuzzleJudge *self = (const PuzzleJudge *) judge;
  GPtrArray *inputs = test_inputs_new ();

  for (int i = 0; i < N_PROBES; i++)
    add_input (inputs, solve_input (self, self->contest->probes[i], self->contest->most_nodes));
  return inputs;
}

GPtrArray *
list_fixed_inputs (JudgeSession *session)
{
  const PuzzleJudge *judge = session_get_puzzle_judge (session);
  const Contest *contest = judge->contest;
  GPtrArray *inputs = list_probes (session->judge);

  for (int i = 0; contest->traps != NULL && contest->traps[i] != NULL; i++)
    add_input (inputs, solve_input (judge, contest->traps[i], contest->most_nodes));
  for (int i = 0; i < judge->puzzle->n_techniques; i++)
    {
      const char *example = judge->puzzle->techniques[i].counterexample;
      g_autofree char *text = example != NULL ? tidy_input (judge, example) : NULL;

      if (text != NULL)
        add_input (inputs, solve_input (judge, text, contest->quick_nodes));
    }
  return inputs;
}

typedef struct
{
  const PuzzleJudge *judge;
  GRand *random;
  int scale;
  guint64 most_nodes;
} Drawer;

/* Draws until one is legal and small enough. NULL if that takes too many tries, or at the first
 * text that is not @longer_than so many bytes, which then costs no solving. */
static TestInput *
draw_legal (const Drawer *drawer, gsize longer_than)
{
  for (int i = 0; i < MOST_TRIES; i++)
    {
      g_autoptr (GArray) made = g_array_new (FALSE, FALSE, sizeof (int));
      Choices choices = { .random = drawer->random, .made = made };
      g_autofree char *text = drawer->judge->contest->draw (&choices, drawer->scale);

      if (text == NULL)
        continue;
      if (strlen (text) <= longer_than)
        return NULL;

      TestInput *input = solve_input (drawer->judge, text, drawer->most_nodes);

      if (input == NULL)
        continue;
      g_array_prepend_val (made, drawer->scale);
      input->recipe = g_steal_pointer (&made);
      return input;
    }
  return NULL;
}

static TestInput *
draw_longest (const Drawer *drawer, int count)
{
  TestInput *longest = NULL;

  for (int i = 0; i < count; i++)
    {
      TestInput *longer = draw_legal (drawer, longest != NULL ? strlen (longest->text) : 0);

      if (longer == NULL)
        continue;
      g_clear_pointer (&longest, test_input_unref);
      longest = longer;
    }
  return longest;
}

/* Whether the textbook's search with @mistake gets the first case of @input wrong. */
static gboolean
exposes (const PuzzleJudge *judge, const TestInput *input, int mistake)
{
  g_auto (GStrv) cases = split_cases (judge, input->text);
  g_autoptr (Setup) textbook = read_case (judge, cases[0]);
  g_autoptr (Setup) setup = setup_vary (textbook, textbook->techniques | TECHNIQUE_BIT (mistake));
  Solution own = solve_within (setup, judge->contest->quick_nodes);
  g_autofree char *answer = setup_format_answer (setup, &own);

  if (answer == NULL)
    return FALSE;
  return !g_str_has_prefix (input->answer, answer) || input->answer[strlen (answer)] != '\n';
}

/* The mistakes take turns. -1 if there is none. */
static int
pick_mistake (const PuzzleJudge *judge, guint turn)
{
  TechniqueSet all = puzzle_get_kind (judge->puzzle, TECHNIQUE_MISTAKE) & ~judge->contest->harmless
                     & ~judge->contest->rare;
  int mistakes[MAX_TECHNIQUES];
  guint count = 0;

  for (int i = 0; i < MAX_TECHNIQUES; i++)
    if (HAS_TECHNIQUE (all, i))
      mistakes[count++] = i;
  return count > 0 ? mistakes[turn % count] : -1;
}

/* If no draw exposes @mistake, the last one serves. */
static TestInput *
draw_aimed (const Drawer *drawer, int mistake)
{
  for (int i = 1;; i++)
    {
      g_autoptr (TestInput) input = draw_legal (drawer, 0);

      if (input == NULL || mistake < 0)
        return g_steal_pointer (&input);
      input->is_aimed = exposes (drawer->judge, input, mistake);
      if (input->is_aimed || i == MOST_AIMS)
        return g_steal_pointer (&input);
    }
}

TestInput *
draw_input (JudgeSession *session, const DrawRequest *request)
{
  const PuzzleJudge *judge = session_get_puzzle_judge (session);
  Drawer drawer = { judge, request->random, request->scale, judge->contest->quick_nodes };

  switch (request->number % 4)
    {
    case 0:
      drawer.most_nodes /= 10;
      return draw_aimed (&drawer, pick_mistake (judge, request->number / 4));
    case 1:
      return draw_legal (&drawer, 0);
    default:
      return draw_longest (&drawer, 2 + request->scale / 12);
    }
}

typedef struct
{
  JudgeSession *session;
  guint32 seed;
  TestInput **inputs;
} HeavyBatch;

/* The drawn ones come first, and then the contest's own. */
static void
make_heavy_input (guint index, gpointer data)
{
  HeavyBatch *batch = data;
  const PuzzleJudge *judge = session_get_puzzle_judge (batch->session);
  GCancellable *cancellable = batch->session->cancellable;

  if (g_cancellable_is_cancelled (cancellable))
    return;
  if (index >= N_DRAWN_FOR_SPEED)
    {
      const char *text = judge->contest->heavy[index - N_DRAWN_FOR_SPEED];

      batch->inputs[index] = solve_given_input (judge, text, cancellable);
      return;
    }

  guint32 seeds[] = { batch->seed, FIRST_NUMBER_FOR_SPEED + index };
  g_autoptr (GRand) random = g_rand_new_with_seed_array (seeds, G_N_ELEMENTS (seeds));
  Drawer drawer = { judge, random, 100, judge->contest->most_nodes / 25 };

  batch->inputs[index] = draw_longest (&drawer, 6);
}

static TestInput *
solve_hardest (JudgeSession *session)
{
  const PuzzleJudge *judge = session_get_puzzle_judge (session);

  if (judge->contest->hardest == NULL)
    return NULL;

  TestInput *input = solve_given_input (judge, judge->contest->hardest, session->cancellable);

  if (input != NULL)
    input->excuse = judge->contest->hardest_note;
  return input;
}

GPtrArray *
list_heavy_inputs (JudgeSession *session, guint32 seed)
{
  const char *const *heavy = session_get_puzzle_judge (session)->contest->heavy;
  guint count = N_DRAWN_FOR_SPEED + (heavy != NULL ? g_strv_length ((GStrv) heavy) : 0);
  g_autofree TestInput **made = g_new0 (TestInput *, count);
  HeavyBatch batch = { session, seed, made };
  GPtrArray *inputs = test_inputs_new ();

  parallel_for (count, g_get_num_processors (), make_heavy_input, &batch);
  for (guint i = 0; i < count; i++)
    add_input (inputs, made[i]);
  add_input (inputs, solve_hardest (session));
  return inputs;
}
