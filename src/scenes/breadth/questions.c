/* What Predict asks of a breadth-first search. */
#include "scenes/breadth/breadth.h"

#include "search/breadth.h"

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

static Question *
ask_about_result (const Asker *asker)
{
  g_autofree char *string = problem_label_node (asker->problem, &asker->next.path);
  Question *question = question_create (
    g_strdup_printf (_ ("Predict: the next result is “%s”. What happens to it?"), BRIEF (string)),
    g_strdup (""));

  question_add_choice (question, _ ("It is stored"), asker->next.kind == EVENT_VISIT);
  question_add_choice (question, _ ("It is a duplicate"), asker->next.kind == EVENT_DUPLICATE);
  if (problem_has_two_roots (asker->problem))
    question_add_choice (question, _ ("The sides meet"), asker->next.kind == EVENT_MEET);
  question_add_cuts (question, asker);
  question_preview_node (question, asker);
  return question;
}

Question *
breadth_ask (const Asker *asker)
{
  const BreadthRules *rules = asker->search->spec.rules;
  const Moment *next = &asker->next;

  if (next->kind == EVENT_LAYER)
    return rules->order (asker->problem->plan).two_way ? ask_about_side (asker) : NULL;
  if (next->kind == EVENT_EXPAND || next->kind == EVENT_SOLUTION || next->kind == EVENT_DONE
      || next->path.length == 0)
    return NULL;
  return next->kind != EVENT_VISIT || asker->dice % 2 == 0 ? ask_about_result (asker) : NULL;
}
