/* What Predict asks of a breadth-first search. */
#include "scenes/tree/breadth/breadth.h"

#include "puzzles/strategies/queues.h"
#include "search/stored/breadth.h"
#include "text/format.h"

#include <glib/gi18n.h>

#define N_WAITING 3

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

/* The question gives the order of arrival, so that it needs no picture. */
static Question *
ask_about_queue (const Asker *asker)
{
  QueuePreview queue = search_get_details (asker->search).queues[SIDE_FORWARD];
  Snippet labels[N_WAITING];

  if (queue.n_shown < N_WAITING || setup_is_two_way (asker->setup))
    return NULL;
  for (int i = 0; i < N_WAITING; i++)
    {
      Path path = stored_get_path (asker->search, queue.ids[i]);
      g_autofree char *label = setup_label_node (asker->setup, &path);

      labels[i] = format_brief (label, BRIEF_LENGTH);
    }

  Question *question = question_create (
    g_strdup_printf (
      _ (
        "Predict: “%1$s”, “%2$s” and “%3$s” joined the queue in that order. Which is expanded next?"),
      labels[0].text, labels[1].text, labels[2].text),
    g_strdup (_ ("A queue gives up first what has waited longest.")));

  for (guint i = 0; i < N_WAITING; i++)
    {
      guint index = (i + asker->dice / 2) % N_WAITING;

      question_add_choice (question, labels[index].text, index == 0);
    }
  return question;
}

Question *
breadth_ask (const Asker *asker)
{
  const BreadthRules *rules = asker->search->spec.rules;
  const Moment *next = &asker->next;

  if (next->kind == EVENT_LAYER)
    return rules->order (asker->setup->plan).two_way ? ask_about_side (asker) : NULL;
  /* Once a layer is enough. */
  if (next->kind == EVENT_EXPAND)
    return asker->search->progress.event.kind == EVENT_LAYER ? ask_about_queue (asker) : NULL;
  if (next->kind == EVENT_SOLUTION || next->kind == EVENT_DONE || next->path.length == 0)
    return NULL;
  return next->kind != EVENT_VISIT || asker->dice % 2 == 0 ? question_about_result (asker) : NULL;
}
