/* What Predict asks of a breadth-first search. */
#include "scenes/tree/breadth/breadth.h"

#include "search/stored/breadth.h"

#include <glib/gi18n.h>

static Question *
ask_about_side (const Asker *asker)
{
  Question *question = question_create (
    g_strdup (_ ("Predict: a new turn begins. Which side goes next?")), g_strdup (""));

  question_add_choice (question, _ ("Forward, from the start"),
                       asker->next.path.side == SIDE_FORWARD);
  question_add_choice (question, _ ("Backward, from the target"),
                       asker->next.path.side == SIDE_BACKWARD);
  return question;
}

Question *
breadth_ask (const Asker *asker)
{
  const BreadthRules *rules = asker->search->spec.rules;
  const Moment *next = &asker->next;

  if (next->kind == EVENT_LAYER)
    return rules->order (asker->setup->plan).two_way ? ask_about_side (asker) : NULL;
  if (next->kind == EVENT_EXPAND || next->kind == EVENT_SOLUTION || next->kind == EVENT_DONE
      || next->path.length == 0)
    return NULL;
  return next->kind != EVENT_VISIT || asker->dice % 2 == 0 ? question_about_result (asker) : NULL;
}
