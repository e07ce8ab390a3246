/* What Predict asks of an A* search. */
#include "scenes/tree/best-first/best-first.h"

#include "search/stored/best-first.h"

#include <glib/gi18n.h>

#define MOST_CHOICES 4

/* Two nodes with one f would need the rule for a tie, so the choices differ in f. */
static Question *
ask_about_choice (const Asker *asker)
{
  const BestFirstRules *rules = asker->search->spec.rules;
  QueuePreview open = search_get_details (asker->search).queues[SIDE_FORWARD];
  g_autoptr (GPtrArray) choices = g_ptr_array_new_with_free_func (g_free);
  int last_cost = -1;

  for (int i = 0; i < open.n_shown && choices->len < MOST_CHOICES; i++)
    {
      int guess = rules->guess (asker->setup->plan, open.shown[i]);

      if (open.depths[i] + guess > last_cost)
        g_ptr_array_add (choices, g_strdup_printf ("g = %d, h = %d", open.depths[i], guess));
      last_cost = open.depths[i] + guess;
    }
  if (choices->len < 2)
    return NULL;

  Question *question =
    question_create (g_strdup (_ ("Predict: which of these open nodes is expanded next?")),
                     g_strdup (_ ("A* takes the node with the lowest f = g + h.")));

  for (guint i = 0; i < choices->len; i++)
    {
      guint index = (i + asker->dice) % choices->len;

      question_add_choice (question, g_ptr_array_index (choices, index), index == 0);
    }
  return question;
}

Question *
best_first_ask (const Asker *asker)
{
  const Moment *next = &asker->next;

  if (next->kind == EVENT_EXPAND)
    return ask_about_choice (asker);
  if (next->kind == EVENT_SOLUTION || next->kind == EVENT_DONE)
    return NULL;
  return next->kind != EVENT_VISIT || asker->dice % 2 == 0 ? question_about_result (asker) : NULL;
}
