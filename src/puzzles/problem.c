#include "puzzles/problem.h"

#include <glib/gi18n.h>
#include <string.h>

Problem *
problem_new (const Puzzle *puzzle, gpointer input, TechniqueSet techniques)
{
  Problem *problem = g_atomic_rc_box_new (Problem);

  *problem = (Problem){ puzzle, techniques, input, puzzle->prepare (input, techniques) };
  return problem;
}

Problem *
problem_vary (const Problem *problem, TechniqueSet techniques)
{
  if (techniques == problem->techniques)
    return problem_ref (problem);
  return problem_new (problem->puzzle, g_atomic_rc_box_acquire (problem->input), techniques);
}

Problem *
problem_vary_preset (const Problem *problem, Preset preset)
{
  return problem_vary (problem, puzzle_get_preset (problem->puzzle, preset));
}

Problem *
problem_ref (const Problem *problem)
{
  return g_atomic_rc_box_acquire ((gpointer) problem);
}

static void
clear_problem (gpointer data)
{
  Problem *problem = data;

  g_free (problem->plan);
  g_atomic_rc_box_release (problem->input);
}

void
problem_unref (Problem *problem)
{
  g_atomic_rc_box_release_full (problem, clear_problem);
}

TechniqueSet
problem_get_mistakes (const Problem *problem)
{
  return problem->techniques & puzzle_get_kind (problem->puzzle, TECHNIQUE_MISTAKE);
}

SearchSpec
problem_get_spec (const Problem *problem, Limits limits)
{
  return (SearchSpec){ .depth = problem->puzzle->depth,
                       .breadth = problem->puzzle->breadth,
                       .plan = problem->plan,
                       .limits = limits };
}

Timeline *
problem_start_timeline (const Problem *problem, const SearchSpec *spec)
{
  return timeline_new (spec, problem_ref (problem), (GDestroyNotify) problem_unref);
}

Solution
search_get_answer (const Search *search)
{
  Solution solution = { .outcome = search->progress.outcome, .score = search->progress.score };

  search_get_solution (search, &solution.path, &solution.other_half);
  return solution;
}

Solution
problem_solve (const Problem *problem, Limits limits, Counters *counters, GCancellable *cancellable)
{
  SearchSpec spec = problem_get_spec (problem, limits);
  g_autoptr (Search) search = search_new (&spec);

  search_finish (search, NULL, NULL, NULL, cancellable);
  if (counters != NULL)
    *counters = search->progress.counters;
  return search_get_answer (search);
}

char *
problem_format_answer (const Problem *problem, const Solution *solution)
{
  return outcome_is_finished (solution->outcome) ? problem->puzzle->answer (problem->plan, solution)
                                                 : NULL;
}

char *
problem_describe_answer (const Problem *problem, const Solution *solution)
{
  g_autofree char *answer = problem_format_answer (problem, solution);
  g_auto (GStrv) lines = answer != NULL ? g_strsplit (answer, "\n", -1) : NULL;

  return lines != NULL ? g_strjoinv (", ", lines) : NULL;
}

static void
list_breadth_moves (const Problem *problem, const Path *path, GArray *moves)
{
  const BreadthRules *rules = problem->puzzle->breadth;

  if (path->length >= rules->order (problem->plan).max_moves)
    return;

  g_autofree char *string = breadth_string_new (rules, problem->plan, path);
  Text text = { string, strlen (string) };

  for (Move move = NO_MOVE;
       (move = rules->next_move (problem->plan, path->side, text, move)) != NO_MOVE;)
    g_array_append_val (moves, move);
}

GArray *
problem_list_moves (const Problem *problem, const Path *path)
{
  GArray *moves = g_array_new (FALSE, FALSE, sizeof (Move));
  Move found[64];

  if (problem->puzzle->breadth != NULL)
    list_breadth_moves (problem, path, moves);
  else
    g_array_append_vals (moves, found,
                         depth_list_moves (problem->puzzle->depth, problem->plan, path, found));
  return moves;
}

GArray *
problem_list_hand_moves (const Problem *problem, const Path *path, int picked)
{
  if (problem->puzzle->hand_moves == NULL)
    return problem_list_moves (problem, path);

  GArray *moves = g_array_new (FALSE, FALSE, sizeof (Move));

  problem->puzzle->hand_moves (problem->plan, path, picked, moves);
  return moves;
}

Verdict
problem_judge (const Problem *problem, const Path *path, int best_score)
{
  const BreadthRules *rules = problem->puzzle->breadth;

  if (rules == NULL)
    return depth_judge (problem->puzzle->depth, problem->plan, path, best_score);

  g_autofree char *string = breadth_string_new (rules, problem->plan, path);
  g_autofree char *end =
    breadth_string_new (rules, problem->plan, &(Path){ .side = OTHER_SIDE (path->side) });

  if (g_str_equal (string, end))
    return VERDICT_SOLVED;
  return rules->test (problem->plan, path->side, (Text){ string, strlen (string) },
                      rules->order (problem->plan).max_moves - path->length);
}

gboolean
problem_has_score (const Problem *problem)
{
  return problem->puzzle->depth != NULL && problem->puzzle->depth->score != NULL;
}

int
problem_get_score (const Problem *problem, const Path *path)
{
  if (!problem_has_score (problem))
    return 0;

  g_autofree gpointer state = depth_state_new (problem->puzzle->depth, problem->plan, path);

  return problem->puzzle->depth->score (state);
}

char *
problem_label_move (const Problem *problem, const Path *path)
{
  const Puzzle *puzzle = problem->puzzle;

  return (puzzle->move_label != NULL ? puzzle->move_label : puzzle->move_name) (problem->plan,
                                                                                path);
}

char *
problem_label_node (const Problem *problem, const Path *path)
{
  if (problem->puzzle->breadth != NULL)
    return breadth_string_new (problem->puzzle->breadth, problem->plan, path);
  return path->length > 0 ? problem_label_move (problem, path) : g_strdup (_ ("Start"));
}

static char *
write_move (const Problem *problem, const Path *path)
{
  const Puzzle *puzzle = problem->puzzle;

  return (puzzle->move_key != NULL ? puzzle->move_key : puzzle->move_name) (problem->plan, path);
}

GStrv
problem_write_path (const Problem *problem, const Path *path)
{
  g_autoptr (GStrvBuilder) keys = g_strv_builder_new ();

  if (problem->puzzle->breadth != NULL)
    g_strv_builder_add (keys, side_name (path->side));
  for (int length = 1; length <= path->length; length++)
    {
      Path prefix = path_prefix (path, length);
      g_autofree char *key = write_move (problem, &prefix);

      g_strv_builder_add (keys, key);
    }
  return g_strv_builder_end (keys);
}

static gboolean
read_move (const Problem *problem, const char *key, Path *path)
{
  g_autoptr (GArray) moves = problem_list_hand_moves (problem, path, NO_PICK);
  const Puzzle *puzzle = problem->puzzle;
  Move meant = puzzle->read_move != NULL ? puzzle->read_move (problem->plan, path, key) : NO_MOVE;

  for (guint i = 0; i < moves->len; i++)
    {
      if (puzzle->read_move != NULL && g_array_index (moves, Move, i) != meant)
        continue;
      path_append (path, g_array_index (moves, Move, i));

      g_autofree char *candidate = write_move (problem, path);

      if (g_str_equal (candidate, key))
        return TRUE;
      path->length--;
    }
  return FALSE;
}

gboolean
problem_read_path (const Problem *problem, const char *const *keys, Path *path)
{
  *path = (Path){ .side = SIDE_FORWARD };
  if (problem->puzzle->breadth != NULL && *keys != NULL)
    {
      if (g_str_equal (*keys, side_name (SIDE_BACKWARD)))
        path->side = SIDE_BACKWARD;
      if (!g_str_equal (*keys++, side_name (path->side)))
        return FALSE;
    }
  for (; *keys != NULL; keys++)
    if (!read_move (problem, *keys, path))
      return FALSE;
  return TRUE;
}
