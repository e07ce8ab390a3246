#include "judges/puzzle/cases.h"

#include <glib/gi18n.h>

#define STEPS_AT_ONCE 256
#define MOST_SECONDS 20

static gpointer
parse_input (const Puzzle *puzzle, const char *text)
{
  g_autoptr (Source) source = source_new_untitled (text);
  g_autoptr (GPtrArray) warnings = text_warnings_new ();
  Reader reader = { source, warnings };

  if (source->lines->len == 0)
    return NULL;
  return puzzle->text.parse (&reader, NULL);
}

GStrv
split_cases (const PuzzleJudge *judge, const char *text)
{
  if (judge->contest->split != NULL)
    return judge->contest->split (text);
  return g_strdupv ((char *[]){ (char *) text, NULL });
}

char *
tidy_input (const PuzzleJudge *judge, const char *text)
{
  const Contest *contest = judge->contest;

  if (contest->split != NULL)
    {
      g_auto (GStrv) cases = contest->split (text);

      return cases != NULL ? g_strdup (text) : NULL;
    }

  gpointer input = parse_input (judge->puzzle, text);

  if (input == NULL)
    return NULL;

  char *tidy = contest->write != NULL ? contest->write (input) : judge->puzzle->text.format (input);

  g_atomic_rc_box_release_full (input, judge->puzzle->clear_input);
  return tidy;
}

Setup *
read_case (const PuzzleJudge *judge, const char *text)
{
  gpointer input = parse_input (judge->puzzle, text);

  if (input == NULL)
    return NULL;
  if (judge->contest->adapt != NULL)
    judge->contest->adapt (input);
  return setup_new (judge->puzzle, input, judge->judge.techniques);
}

Solution
solve_within (const Setup *setup, guint64 most_nodes)
{
  SearchSpec spec = setup_get_spec (setup, (Limits){ 0 });
  g_autoptr (Search) search = search_new (&spec);
  const Progress *progress = &search->progress;

  while (progress->outcome == OUTCOME_RUNNING && counters_nodes (&progress->counters) <= most_nodes)
    search_run (search, STEPS_AT_ONCE, NULL, NULL);
  if (counters_nodes (&progress->counters) > most_nodes)
    return (Solution){ OUTCOME_RUNNING };
  return search_get_answer (search);
}

Solution
solve_patiently (const Setup *setup, GCancellable *cancellable)
{
  return setup_solve (setup, (Limits){ .seconds = MOST_SECONDS }, NULL, cancellable);
}

/* Adds the answer of one case to that of @input. FALSE if the search was not finished. */
static gboolean
add_answer (const PuzzleJudge *judge, TestInput *input, const Setup *setup, const Solution *right)
{
  g_autofree char *answer = setup_format_answer (setup, right);

  if (answer == NULL)
    return FALSE;

  g_autofree char *earlier = input->answer;

  input->answer = g_strconcat (earlier, answer, "\n", NULL);
  /* Boards of tiles are all of one length, and the simplest is the one nearest its goal. */
  if (*earlier == '\0')
    input->depth = right->path.length;
  if (input->excuse == NULL && judge->contest->open_input != NULL)
    input->excuse = judge->contest->open_input (setup->plan, right);
  return TRUE;
}

TestInput *
solve_input (const PuzzleJudge *judge, const char *text, guint64 most_nodes)
{
  g_auto (GStrv) cases = split_cases (judge, text);
  g_autoptr (TestInput) input = test_input_new (text, "");

  if (cases == NULL || cases[0] == NULL)
    return NULL;
  for (char **each = cases; *each != NULL; each++)
    {
      g_autoptr (Setup) setup = read_case (judge, *each);

      if (setup == NULL)
        return NULL;

      /* To prove an input legal can take long, so one with too large a tree is dropped first. */
      Solution right = solve_within (setup, most_nodes / g_strv_length (cases));
      gboolean is_answered = add_answer (judge, input, setup, &right);

      if (!is_answered || !judge->contest->is_legal (text, setup->input))
        return NULL;
    }
  return g_steal_pointer (&input);
}

TestInput *
solve_given_input (const PuzzleJudge *judge, const char *text, GCancellable *cancellable)
{
  g_auto (GStrv) cases = split_cases (judge, text);
  g_autoptr (TestInput) input = test_input_new (text, "");

  if (cases == NULL || cases[0] == NULL)
    return NULL;
  for (char **each = cases; *each != NULL; each++)
    {
      g_autoptr (Setup) textbook = read_case (judge, *each);

      if (textbook == NULL)
        return NULL;

      g_autoptr (Setup) best = setup_vary_preset (textbook, PRESET_BEST);
      Solution right = solve_patiently (best, cancellable);
      gboolean is_answered = add_answer (judge, input, best, &right);

      if (!is_answered)
        return NULL;
      if (!judge->contest->is_legal (text, best->input))
        input->excuse = N_ ("The contest promises that no input is like this one.");
    }
  return g_steal_pointer (&input);
}
