/* What Predict asks of a search that backtracks. */
#include "scenes/tree/depth/depth.h"

#include "search/depth/depth.h"
#include "search/stack.h"

#include <glib/gi18n.h>

#define MOST_CHOICES 4

static gboolean
ends_loop (const Setup *setup, Verdict verdict)
{
  return IS_CUT (verdict) && setup->puzzle->techniques[verdict].ends_loop;
}

static gboolean
may_end_loops (const Setup *setup)
{
  for (int i = 0; i < setup->puzzle->n_techniques; i++)
    if (HAS_TECHNIQUE (setup_get_cuts (setup), i) && ends_loop (setup, i))
      return TRUE;
  return FALSE;
}

static Question *
ask_about_cut (const Asker *asker)
{
  g_autofree char *move = setup_label_move (asker->setup, &asker->next.path);
  const Technique *technique = moment_get_technique (&asker->next);
  Question *question = question_create (
    g_strdup_printf (_ ("Predict: the next move is %s. Will its node be cut, and by what?"),
                     BRIEF (move)),
    g_strdup (technique != NULL ? _ (technique->rule)
                                : _ ("None of the cuts that are on applies to this node.")));

  question_add_cuts (question, asker);
  question_add_choice (question, _ ("Not cut"), technique == NULL);
  question_preview_node (question, asker);
  return question;
}

/* Two pieces or words may look the same, and the student cannot be asked to tell them apart. */
static void
add_move (Question *question, const char *label, gboolean right)
{
  guint twin = 0;

  if (!g_ptr_array_find_with_equal_func (question->choices, label, g_str_equal, &twin))
    question_add_choice (question, label, right);
  else if (right)
    question->right = (int) twin;
}

/* Which root comes next, and whether any does, depends on the marks all over the puzzle. That is
 * nothing to work out from the tree. */
static gboolean
is_loop_over_roots (const Asker *asker, int depth)
{
  const DepthRules *rules = asker->search->spec.rules;

  return depth == 0 && rules->next_root != NULL;
}

/* Why the next move is the one at @index among its node's, or why there is none. */
static char *
explain_next_move (const Asker *asker, guint index)
{
  if (asker->next.kind == EVENT_CUT)
    return g_strdup (_ (moment_get_technique (&asker->next)->rule));
  if (index == 0)
    return g_strdup (_ ("It is the first move in the search order."));
  return g_strdup_printf (
    _ ("Moves are tried in order, and it is number %u here: those before it have been tried."),
    index + 1);
}

/* The next step is a move that is not cut, or a cut that ends the loop. */
static Question *
ask_about_move (const Asker *asker)
{
  if (is_loop_over_roots (asker, asker->next.path.length - 1))
    return NULL;

  Path parent = path_parent (&asker->next.path);
  g_autoptr (GArray) moves = setup_list_moves (asker->setup, &parent);
  gboolean gives_up = asker->next.kind == EVENT_CUT;
  guint right = 0;

  if (moves->len < 2)
    return NULL;
  while (g_array_index (moves, Move, right) != path_last (&asker->next.path))
    right++;

  guint count = MIN (moves->len, MOST_CHOICES);
  guint first = MIN (right - MIN (right, asker->dice % count), moves->len - count);
  Question *question = question_create (g_strdup (_ ("Predict: which move comes next?")),
                                        explain_next_move (asker, right));

  for (guint i = 0; i < count; i++)
    {
      guint index = first + (i + asker->dice / MOST_CHOICES) % count;
      Path path = path_child (&parent, g_array_index (moves, Move, index));
      g_autofree char *label = setup_label_move (asker->setup, &path);

      add_move (question, BRIEF (label), index == right && !gives_up);
    }
  if (may_end_loops (asker->setup))
    question_add_choice (question, _ ("None: it gives up here"), gives_up);
  if (question->choices->len < 2)
    g_clear_pointer (&question, question_free);
  return question;
}

/* Whether the node at @depth will try another move. It will not if a cut ends its loop first. */
static gboolean
goes_on (const Asker *asker, int depth)
{
  int untried = stack_count_untried (asker->search, depth);

  if (untried == 0 || !may_end_loops (asker->setup))
    return untried > 0;

  Path path = path_prefix (&asker->next.path, depth);
  g_autoptr (GArray) moves = setup_list_moves (asker->setup, &path);

  path_append (&path, g_array_index (moves, Move, moves->len - untried));
  return !ends_loop (asker->setup, setup_judge (asker->setup, &path, asker->next.solution.score));
}

/* A student may or may not count such a node as one with a move left. */
static gboolean
has_only_cuts_left (const Asker *asker, int depth)
{
  Path path = path_prefix (&asker->next.path, depth);
  g_autoptr (GArray) moves = setup_list_moves (asker->setup, &path);

  for (guint i = moves->len - stack_count_untried (asker->search, depth); i < moves->len; i++)
    {
      Path child = path_child (&path, g_array_index (moves, Move, i));

      if (!IS_CUT (setup_judge (asker->setup, &child, asker->next.solution.score)))
        return FALSE;
    }
  return TRUE;
}

static Question *
ask_about_backtrack (const Asker *asker)
{
  int top = asker->next.path.length - 1;
  int resumes = top;

  while (resumes >= 0 && !goes_on (asker, resumes))
    resumes--;
  if (is_loop_over_roots (asker, resumes) || (resumes >= 0 && has_only_cuts_left (asker, resumes)))
    return NULL;

  Question *question = question_create (
    g_strdup (_ (
      "Predict: this node has no move left. Where does the search go back to, for its next move?")),
    g_strdup (_ ("The search goes back to the nearest node above that still has a move to try.")));
  int deepest = MIN (top, MAX (resumes, 0) + MOST_CHOICES - 2);

  for (int depth = deepest; depth >= 0 && depth > deepest - MOST_CHOICES + 1; depth--)
    {
      Path path = path_prefix (&asker->next.path, depth);
      g_autofree char *label = setup_label_node (asker->setup, &path);
      g_autofree char *text = g_strdup_printf (_ ("%1$s (depth %2$d)"), BRIEF (label), depth);

      question_add_choice (question, text, depth == resumes);
    }
  question_add_choice (question, _ ("Nowhere: it ends"), resumes < 0);
  return question;
}

/* Of several backtracks in a row only the first is asked about, and from a leaf only sometimes. */
static gboolean
is_telling_backtrack (const Asker *asker)
{
  if (asker->next.path.length == 0 || asker->search->progress.event.kind == EVENT_BACKTRACK)
    return FALSE;
  return asker->next.details.below > 0 || asker->dice % 3 == 0;
}

Question *
depth_ask (const Asker *asker)
{
  const Moment *next = &asker->next;
  guint roll = asker->dice % 6;

  if (next->kind == EVENT_BACKTRACK)
    return is_telling_backtrack (asker) ? ask_about_backtrack (asker) : NULL;
  if (next->kind != EVENT_CUT && next->kind != EVENT_VISIT)
    return NULL;
  if (ends_loop (asker->setup, next->verdict))
    return ask_about_move (asker);
  /* Asked which move comes next, a student would rightly pass over one that is cut. */
  if (next->kind == EVENT_CUT)
    return roll != 5 ? ask_about_cut (asker) : NULL;
  if (setup_get_cuts (asker->setup) != 0 && roll < 2)
    return ask_about_cut (asker);
  return roll != 5 ? ask_about_move (asker) : NULL;
}
