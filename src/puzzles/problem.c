#include "puzzles/problem.h"

#include "search/engine.h"

#include "text/format.h"

#include <glib/gi18n.h>

static Problem *
create (const Puzzle *puzzle, const Strategy *strategy, gpointer input, TechniqueSet techniques)
{
  Problem *problem = g_atomic_rc_box_new (Problem);

  *problem = (Problem){ puzzle, strategy, techniques, input,
                        puzzle->prepare (input, techniques & ~strategy->unused) };
  return problem;
}

static const Strategy *
choose_strategy (const Puzzle *puzzle, gconstpointer input, gboolean quickest)
{
  return puzzle->choose_strategy != NULL ? puzzle->choose_strategy (input, quickest)
                                         : puzzle->strategies;
}

/* @strategy, unless it has no use for a mistake among @added and another has. */
static const Strategy *
fit_strategy (const Puzzle *puzzle, const Strategy *strategy, TechniqueSet added)
{
  TechniqueSet mistakes = added & puzzle_get_kind (puzzle, TECHNIQUE_MISTAKE);

  for (const Strategy *other = puzzle->strategies;
       other->name != NULL && (mistakes & strategy->unused) != 0; other++)
    if ((mistakes & other->unused) == 0)
      return other;
  return strategy;
}

Problem *
problem_new (const Puzzle *puzzle, gpointer input, TechniqueSet techniques)
{
  return create (puzzle, fit_strategy (puzzle, choose_strategy (puzzle, input, FALSE), techniques),
                 input, techniques);
}

Problem *
problem_vary (const Problem *problem, TechniqueSet techniques)
{
  if (techniques == problem->techniques)
    return problem_ref (problem);
  return create (
    problem->puzzle,
    fit_strategy (problem->puzzle, problem->strategy, techniques & ~problem->techniques),
    g_atomic_rc_box_acquire (problem->input), techniques);
}

Problem *
problem_vary_preset (const Problem *problem, Preset preset)
{
  g_autoptr (Problem) varied = problem_vary (problem, puzzle_get_preset (problem->puzzle, preset));

  return preset == PRESET_BEST ? problem_vary_quickest (varied) : g_steal_pointer (&varied);
}

Problem *
problem_vary_strategy (const Problem *problem, const Strategy *strategy)
{
  if (strategy == problem->strategy)
    return problem_ref (problem);
  return create (problem->puzzle, strategy, g_atomic_rc_box_acquire (problem->input),
                 problem->techniques);
}

Problem *
problem_vary_quickest (const Problem *problem)
{
  return problem_vary_strategy (problem, choose_strategy (problem->puzzle, problem->input, TRUE));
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
  g_atomic_rc_box_release_full (problem->input, problem->puzzle->clear_input);
}

void
problem_unref (Problem *problem)
{
  g_atomic_rc_box_release_full (problem, clear_problem);
}

TechniqueSet
problem_get_mistakes (const Problem *problem)
{
  return problem->techniques & ~problem->strategy->unused
         & puzzle_get_kind (problem->puzzle, TECHNIQUE_MISTAKE);
}

TechniqueSet
problem_get_cuts (const Problem *problem)
{
  TechniqueSet cuts = problem->techniques & ~problem->strategy->unused & ~problem->strategy->guides;

  for (int i = 0; i < problem->puzzle->n_techniques; i++)
    if (puzzle_get_badge (problem->puzzle, i) == 0)
      cuts &= ~TECHNIQUE_BIT (i);
  return cuts;
}

gboolean
problem_can (const Problem *problem, Abilities ability)
{
  return (problem->strategy->abilities & ability) != 0;
}

gboolean
problem_stores_states (const Problem *problem)
{
  return problem->strategy->engine->store != NULL;
}

gboolean
problem_has_two_roots (const Problem *problem)
{
  SearchSpec spec = problem_get_spec (problem, (Limits){ 0 });

  return spec.engine->store != NULL && spec.engine->store->has_two_roots != NULL
         && spec.engine->store->has_two_roots (&spec);
}

SearchSpec
problem_get_spec (const Problem *problem, Limits limits)
{
  return (SearchSpec){ .engine = problem->strategy->engine,
                       .rules = problem->strategy->rules,
                       .plan = problem->plan,
                       .limits = limits };
}

Timeline *
problem_start_timeline (const Problem *problem, const SearchSpec *spec)
{
  return timeline_new (spec, problem_ref (problem), (GDestroyNotify) problem_unref);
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
  return outcome_is_finished (solution->outcome)
           ? problem->puzzle->text.answer (problem->plan, solution)
           : NULL;
}

char *
problem_describe_answer (const Problem *problem, const Solution *solution)
{
  g_autofree char *answer = problem_format_answer (problem, solution);
  g_auto (GStrv) lines = answer != NULL ? g_strsplit (answer, "\n", -1) : NULL;

  return lines != NULL ? g_strjoinv (C_ ("between the lines of an answer", ", "), lines) : NULL;
}

/* Whether the right answer has the last lines to itself, and is not all that was printed. */
static gboolean
has_output_before_answer (const Problem *problem, const GArray *words, const Solution *right)
{
  g_autofree char *answer = problem_format_answer (problem, right);
  g_auto (GStrv) wanted = g_strsplit_set (answer != NULL ? answer : "", " \n", -1);
  guint count = g_strv_length (wanted);

  if (count == 0 || words->len <= count || tokens_get (words, words->len - count)->start != 0)
    return FALSE;
  for (guint i = 0; i < count; i++)
    if (!g_str_equal (tokens_get (words, words->len - count + i)->text, wanted[i]))
      return FALSE;
  return TRUE;
}

Judgement
problem_judge_output (const Problem *problem, const GArray *words, const Solution *right)
{
  int value = 0;

  if (words->len == 0)
    return judgement_new (RULING_WRONG, _ ("The output is empty."));
  if (words->len == 1 && token_to_int (tokens_get (words, 0), &value) && value == G_MAXINT)
    return judgement_new (RULING_WRONG, _ ("%s is far too large. Was a variable never set?"),
                          BRIEF (tokens_get (words, 0)->text));

  Judgement judgement = problem->puzzle->text.judge (problem->plan, words, right);

  if (judgement.ruling != RULING_WRONG || !has_output_before_answer (problem, words, right))
    return judgement;
  judgement_clear (&judgement);
  return judgement_new (
    RULING_WRONG,
    _ (
      "The right answer comes last, but a judge wants it alone. Remove the output before it, such as “%s”."),
    BRIEF (tokens_get (words, 0)->line->text));
}

GArray *
problem_list_moves (const Problem *problem, const Path *path)
{
  SearchSpec spec = problem_get_spec (problem, (Limits){ 0 });
  GArray *moves = g_array_new (FALSE, FALSE, sizeof (Move));

  if (spec.engine->list_moves != NULL)
    spec.engine->list_moves (&spec, path, moves);
  return moves;
}

GArray *
problem_list_hand_moves (const Problem *problem, const Path *path, int picked)
{
  if (problem->puzzle->moves.by_hand == NULL)
    return problem_list_moves (problem, path);

  GArray *moves = g_array_new (FALSE, FALSE, sizeof (Move));

  problem->puzzle->moves.by_hand (problem->plan, path, picked, moves);
  return moves;
}

Verdict
problem_judge (const Problem *problem, const Path *path, int best_score)
{
  SearchSpec spec = problem_get_spec (problem, (Limits){ 0 });

  spec.score_to_beat = best_score;
  return spec.engine->judge != NULL ? spec.engine->judge (&spec, path) : VERDICT_OPEN;
}

static gboolean
find_score (const Problem *problem, const Path *path, int *score)
{
  SearchSpec spec = problem_get_spec (problem, (Limits){ 0 });

  return spec.engine->get_score != NULL && spec.engine->get_score (&spec, path, score);
}

gboolean
problem_has_score (const Problem *problem)
{
  int score = 0;

  return find_score (problem, &(Path){ 0 }, &score);
}

int
problem_get_score (const Problem *problem, const Path *path)
{
  int score = 0;

  find_score (problem, path, &score);
  return score;
}

char *
problem_label_move (const Problem *problem, const Path *path)
{
  const Puzzle *puzzle = problem->puzzle;

  return (puzzle->moves.label != NULL ? puzzle->moves.label : puzzle->move_name) (problem->plan,
                                                                                  path);
}

char *
problem_label_node (const Problem *problem, const Path *path)
{
  if (problem_stores_states (problem))
    return problem->puzzle->moves.state (problem->plan, path);
  if (path->length == 0 && problem->puzzle->moves.root != NULL)
    return problem->puzzle->moves.root (problem->plan, path);
  return path->length > 0 ? problem_label_move (problem, path) : g_strdup (_ ("Start"));
}

static char *
write_move (const Problem *problem, const Path *path)
{
  const Puzzle *puzzle = problem->puzzle;

  return (puzzle->moves.key != NULL ? puzzle->moves.key : puzzle->move_name) (problem->plan, path);
}

GStrv
problem_write_path (const Problem *problem, const Path *path)
{
  g_autoptr (GStrvBuilder) keys = g_strv_builder_new ();

  if (problem_has_two_roots (problem))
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
  Move meant = puzzle->moves.read != NULL ? puzzle->moves.read (problem->plan, path, key) : NO_MOVE;

  for (guint i = 0; i < moves->len; i++)
    {
      if (puzzle->moves.read != NULL && g_array_index (moves, Move, i) != meant)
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
  if (problem_has_two_roots (problem) && *keys != NULL)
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
