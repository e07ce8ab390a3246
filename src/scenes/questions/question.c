#include "scenes/questions/question.h"

#include "puzzles/strategies/queues.h"
#include "scenes/style.h"
#include "text/format.h"

#include <glib/gi18n.h>

Question *
question_create (char *text, char *reason)
{
  Question *question = g_new0 (Question, 1);

  question->text = text;
  question->reason = reason;
  question->choices = g_ptr_array_new_with_free_func (g_free);
  return question;
}

void
question_add_choice (Question *question, const char *text, gboolean right)
{
  if (right)
    question->right = (int) question->choices->len;
  g_ptr_array_add (question->choices, g_strdup (text));
}

/* Whether the next node, which is cut, would still be if @technique were the only cut. */
static gboolean
applies_alone (const Asker *asker, int technique)
{
  const Setup *setup = asker->setup;
  TechniqueSet others = 0;

  for (int i = 0; i < setup->puzzle->n_techniques; i++)
    if (i != technique && puzzle_get_badge (setup->puzzle, i) > 0)
      others |= TECHNIQUE_BIT (i);

  g_autoptr (Setup) alone = setup_vary (setup, setup->techniques & ~others);

  return setup_judge (alone, &asker->next.path, asker->next.solution.score) == technique;
}

void
question_add_cuts (Question *question, const Asker *asker)
{
  const Puzzle *puzzle = asker->setup->puzzle;

  for (int i = 0; i < puzzle->n_techniques; i++)
    if (HAS_TECHNIQUE (setup_get_cuts (asker->setup), i) && !puzzle->techniques[i].ends_loop)
      {
        g_autofree char *text = g_strdup_printf (_ ("Cut: %s"), _ (puzzle->techniques[i].title));

        if (asker->next.kind == EVENT_CUT && applies_alone (asker, i))
          question->also_right |= 1U << question->choices->len;
        question_add_choice (question, text, moment_is_cut_by (&asker->next, i));
      }
}

/* The node as if nothing had been found out about it yet. */
void
question_preview_node (Question *question, const Asker *asker)
{
  Moment now = moment_of_search (asker->setup, asker->search);

  question->has_preview = TRUE;
  question->preview = now;
  question->preview.kind = EVENT_VISIT;
  question->preview.verdict = VERDICT_OPEN;
  question->preview.path = asker->next.path;
}

Question *
question_about_result (const Asker *asker)
{
  g_autofree char *string = setup_label_node (asker->setup, &asker->next.path);
  Question *question = question_create (
    g_strdup_printf (_ ("Predict: the next result is “%s”. What happens to it?"), BRIEF (string)),
    g_strdup (""));

  question_add_choice (question, _ ("It is stored"), asker->next.kind == EVENT_VISIT);
  question_add_choice (question, _ ("It is a duplicate"), asker->next.kind == EVENT_DUPLICATE);
  if (setup_is_two_way (asker->setup))
    question_add_choice (question, _ ("The sides meet"), asker->next.kind == EVENT_MEET);
  else if (setup_has_two_roots (asker->setup))
    question_add_choice (question, _ ("It is the target"), asker->next.kind == EVENT_MEET);
  question_add_cuts (question, asker);
  question_preview_node (question, asker);
  return question;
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
  /* The next step on screen is then the backtrack, which the cut has just given away. */
  if (walk_get_next_step (walk) > taken)
    return NULL;

  g_autoptr (Search) ahead = search_duplicate (search);

  search_run (ahead, 1, NULL, NULL);

  Asker asker = { walk->setup, search, moment_of_search (walk->setup, ahead),
                  (guint) ((taken * G_GUINT64_CONSTANT (0x9E3779B97F4A7C15)) >> 40) };
  g_autoptr (Question) question = style_of (walk->setup)->ask (&asker);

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

gboolean
question_is_right (const Question *question, int choice)
{
  return choice == question->right || (choice >= 0 && (question->also_right >> choice & 1));
}

char *
question_judge (const Question *question, int choice)
{
  const char *right = g_ptr_array_index (question->choices, question->right);

  if (choice == question->right)
    return g_strdup_printf (_ ("Right: “%s”."), right);
  if (question_is_right (question, choice))
    return g_strdup_printf (_ ("Right: “%1$s” applies too. The search tests “%2$s” first."),
                            (const char *) g_ptr_array_index (question->choices, choice), right);
  /* Translators: the right choice, then a whole sentence with the reason. */
  if (choice == NO_CHOICE)
    return g_strchomp (g_strdup_printf (_ ("The answer is “%1$s”. %2$s"), right, question->reason));
  /* Translators: the wrong choice, the right one, then a whole sentence with the reason. */
  return g_strchomp (g_strdup_printf (_ ("You said “%1$s”, and the answer is “%2$s”. %3$s"),
                                      (const char *) g_ptr_array_index (question->choices, choice),
                                      right, question->reason));
}
