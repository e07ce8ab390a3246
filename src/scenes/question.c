#include "scenes/question.h"

#include "text/format.h"

#include <glib/gi18n.h>

#define MOST_CHOICES 4

typedef struct
{
  const Problem *problem;
  const Search *search;
  Moment next;
  guint dice; /* varies the questions, but is the same whenever the step is */
} Asker;

static Question *
create (char *text, char *reason)
{
  Question *question = g_new0 (Question, 1);

  question->text = text;
  question->reason = reason;
  question->choices = g_ptr_array_new_with_free_func (g_free);
  return question;
}

static void
add_choice (Question *question, const char *text, gboolean right)
{
  if (right)
    question->right = (int) question->choices->len;
  g_ptr_array_add (question->choices, g_strdup (text));
}

static int
count_cuts_in_use (const Problem *problem)
{
  int count = 0;

  for (int i = 0; i < problem->puzzle->n_techniques; i++)
    count += HAS_TECHNIQUE (problem->techniques, i) && puzzle_get_badge (problem->puzzle, i) > 0;
  return count;
}

static void
add_cut_choices (Question *question, const Asker *asker)
{
  const Puzzle *puzzle = asker->problem->puzzle;

  for (int i = 0; i < puzzle->n_techniques; i++)
    if (HAS_TECHNIQUE (asker->problem->techniques, i) && puzzle_get_badge (puzzle, i) > 0)
      {
        g_autofree char *text = g_strdup_printf (_ ("Cut: %s"), _ (puzzle->techniques[i].title));

        add_choice (question, text, moment_is_cut_by (&asker->next, i));
      }
}

/* The node as if nothing had been found out about it yet. */
static void
preview_node (Question *question, const Asker *asker)
{
  Moment now = moment_of_search (asker->problem, asker->search);

  question->has_preview = TRUE;
  question->preview = now;
  question->preview.kind = EVENT_VISIT;
  question->preview.verdict = VERDICT_OPEN;
  question->preview.path = asker->next.path;
}

static Question *
ask_about_cut (const Asker *asker)
{
  g_autofree char *move = problem_label_move (asker->problem, &asker->next.path);
  const Technique *technique = moment_get_technique (&asker->next);
  Question *question = create (
    g_strdup_printf (_ ("Predict: the next move is %s. Will its node be cut, and by what?"),
                     BRIEF (move)),
    g_strdup (technique != NULL ? _ (technique->rule)
                                : _ ("None of the cuts that are on applies to this node.")));

  add_cut_choices (question, asker);
  add_choice (question, _ ("Not cut"), technique == NULL);
  preview_node (question, asker);
  return question;
}

static Question *
ask_about_move (const Asker *asker)
{
  Path parent = path_prefix (&asker->next.path, asker->next.path.length - 1);
  g_autoptr (GArray) moves = problem_list_moves (asker->problem, &parent);
  guint right = 0;

  if (moves->len < 2)
    return NULL;
  while (g_array_index (moves, Move, right) != path_last (&asker->next.path))
    right++;

  guint count = MIN (moves->len, MOST_CHOICES);
  guint first = MIN (right - MIN (right, asker->dice % count), moves->len - count);
  Question *question = create (
    g_strdup (_ ("Predict: which move comes next?")),
    right == 0
      ? g_strdup (_ ("It is the first legal move in the search order."))
      : g_strdup_printf (
        _ ("Moves are tried in order, and it is number %u here: those before it have been tried."),
        right + 1));

  for (guint i = 0; i < count; i++)
    {
      guint index = first + (i + asker->dice / MOST_CHOICES) % count;
      Path path = parent;

      path_append (&path, g_array_index (moves, Move, index));

      g_autofree char *label = problem_label_move (asker->problem, &path);

      add_choice (question, BRIEF (label), index == right);
    }
  return question;
}

static Question *
ask_about_backtrack (const Asker *asker)
{
  const Frame *frames = as_depth_search (asker->search)->frames;
  int top = asker->next.path.length - 1;
  int resumes = top;

  while (resumes >= 0 && frames[resumes].untried == 0)
    resumes--;

  Question *question = create (
    g_strdup (_ (
      "Predict: this node has no move left. Where does the search go back to, for its next move?")),
    g_strdup (_ ("The search goes back to the nearest node above that still has a move to try.")));
  int deepest = MIN (top, MAX (resumes, 0) + MOST_CHOICES - 2);

  for (int depth = deepest; depth >= 0 && depth > deepest - MOST_CHOICES + 1; depth--)
    {
      Path path = path_prefix (&asker->next.path, depth);
      g_autofree char *label = problem_label_node (asker->problem, &path);
      g_autofree char *text = g_strdup_printf (_ ("%1$s (depth %2$d)"), BRIEF (label), depth);

      add_choice (question, text, depth == resumes);
    }
  add_choice (question, _ ("Nowhere: it ends"), resumes < 0);
  return question;
}

static Question *
ask_depth_first (const Asker *asker)
{
  gboolean is_cut = asker->next.kind == EVENT_CUT;

  if (asker->next.kind == EVENT_BACKTRACK)
    return asker->next.path.length > 0 && asker->search->progress.event.kind != EVENT_BACKTRACK
               && (asker->dice % 3 == 0 || asker->next.below > 0)
             ? ask_about_backtrack (asker)
             : NULL;
  if (!is_cut && asker->next.kind != EVENT_VISIT)
    return NULL;
  if (count_cuts_in_use (asker->problem) > 0 && asker->dice % 6 < (is_cut ? 4 : 2))
    return ask_about_cut (asker);
  return asker->dice % 6 != 5 ? ask_about_move (asker) : NULL;
}

static Question *
ask_about_side (const Asker *asker)
{
  Question *question =
    create (g_strdup (_ ("Predict: a new turn begins. Which side goes next?")), g_strdup (""));

  add_choice (question, _ ("Forward, from the start"), asker->next.path.side == SIDE_FORWARD);
  add_choice (question, _ ("Backward, from the target"), asker->next.path.side == SIDE_BACKWARD);
  return question;
}

static Question *
ask_about_result (const Asker *asker)
{
  g_autofree char *string = problem_label_node (asker->problem, &asker->next.path);
  Question *question = create (
    g_strdup_printf (_ ("Predict: the next result is “%s”. What happens to it?"), BRIEF (string)),
    g_strdup (""));

  add_choice (question, _ ("It is stored"), asker->next.kind == EVENT_VISIT);
  add_choice (question, _ ("It is a duplicate"), asker->next.kind == EVENT_DUPLICATE);
  add_choice (question, _ ("The sides meet"), asker->next.kind == EVENT_MEET);
  add_cut_choices (question, asker);
  preview_node (question, asker);
  return question;
}

static Question *
ask_breadth_first (const Asker *asker)
{
  const Moment *next = &asker->next;

  if (next->kind == EVENT_LAYER)
    return asker->search->spec.breadth->order (asker->problem->plan).two_way
             ? ask_about_side (asker)
             : NULL;
  if (next->kind == EVENT_EXPAND || next->kind == EVENT_DONE || next->path.length == 0)
    return NULL;
  return next->kind != EVENT_VISIT || asker->dice % 2 == 0 ? ask_about_result (asker) : NULL;
}

/* A word can be listed twice, and long labels are cut short. */
static gboolean
is_ambiguous (const Question *question)
{
  const char *right = g_ptr_array_index (question->choices, question->right);
  int alike = 0;

  for (guint i = 0; i < question->choices->len; i++)
    alike += g_str_equal (g_ptr_array_index (question->choices, i), right);
  return alike > 1;
}

Question *
question_new (const Walk *walk)
{
  const Search *search = walk_get_search (walk);
  guint64 taken = search->progress.counters.steps;

  if (timeline_get_status (walk->timeline).progress.counters.steps <= taken)
    return NULL;

  g_autoptr (Search) ahead = timeline_follow (walk->timeline);

  search_copy (ahead, search);
  search_run (ahead, 1, NULL, NULL);

  Asker asker = { walk->problem, search, moment_of_search (walk->problem, ahead),
                  (guint) ((taken * G_GUINT64_CONSTANT (0x9E3779B97F4A7C15)) >> 40) };
  g_autoptr (Question) question =
    search->spec.depth != NULL ? ask_depth_first (&asker) : ask_breadth_first (&asker);

  return question != NULL && !is_ambiguous (question) ? g_steal_pointer (&question) : NULL;
}

void
question_free (Question *question)
{
  g_ptr_array_unref (question->choices);
  g_free (question->text);
  g_free (question->reason);
  g_free (question);
}

char *
question_judge (const Question *question, int choice)
{
  const char *right = g_ptr_array_index (question->choices, question->right);

  if (choice == question->right)
    return g_strdup_printf (_ ("Right: “%s”."), right);
  /* Translators: the right choice, then a whole sentence with the reason. */
  if (choice == NO_CHOICE)
    return g_strchomp (g_strdup_printf (_ ("The answer is “%1$s”. %2$s"), right, question->reason));
  /* Translators: the wrong choice, the right one, then a whole sentence with the reason. */
  return g_strchomp (g_strdup_printf (_ ("You said “%1$s”, and the answer is “%2$s”. %3$s"),
                                      (const char *) g_ptr_array_index (question->choices, choice),
                                      right, question->reason));
}
