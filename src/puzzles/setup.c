#include "puzzles/setup.h"

#include "search/engine.h"

#include "text/format.h"

#include <glib/gi18n.h>

/* Takes @input and @paths. */
static Setup *
create (const Puzzle *puzzle, const Strategy *strategy, gpointer input, TechniqueSet techniques,
        PathPool *paths)
{
  techniques |= puzzle_get_fixed (puzzle);

  Setup *setup = g_atomic_rc_box_new (Setup);
  gpointer plan = puzzle->prepare (input, techniques & ~strategy->unused);

  *setup = (Setup){ puzzle, strategy, techniques, input, plan, paths };
  return setup;
}

static Setup *
create_variant (const Setup *setup, const Strategy *strategy, TechniqueSet techniques)
{
  return create (setup->puzzle, strategy, g_atomic_rc_box_acquire (setup->input), techniques,
                 path_pool_ref (setup->paths));
}

static const Strategy *
choose_strategy (const Puzzle *puzzle, gconstpointer input, gboolean quickest)
{
  return puzzle->choose_strategy != NULL ? puzzle->choose_strategy (input, quickest)
                                         : puzzle_get_strategies (puzzle, input);
}

/* A mistake that is switched on must show. So if one among @added means nothing to @strategy, this
 * gives the first strategy that can make it. */
static const Strategy *
fit_strategy (const Puzzle *puzzle, gconstpointer input, const Strategy *strategy,
              TechniqueSet added)
{
  TechniqueSet mistakes = added & puzzle_get_kind (puzzle, TECHNIQUE_MISTAKE);

  for (const Strategy *other = puzzle_get_strategies (puzzle, input);
       other->name != NULL && (mistakes & strategy->unused) != 0; other++)
    if ((mistakes & other->unused) == 0)
      return other;
  return strategy;
}

Setup *
setup_new (const Puzzle *puzzle, gpointer input, TechniqueSet techniques)
{
  const Strategy *usual = choose_strategy (puzzle, input, FALSE);

  return create (puzzle, fit_strategy (puzzle, input, usual, techniques), input, techniques,
                 path_pool_new ());
}

Setup *
setup_vary (const Setup *setup, TechniqueSet techniques)
{
  if ((techniques | puzzle_get_fixed (setup->puzzle)) == setup->techniques)
    return setup_ref (setup);

  TechniqueSet added = techniques & ~setup->techniques;
  const Strategy *strategy = fit_strategy (setup->puzzle, setup->input, setup->strategy, added);

  return create_variant (setup, strategy, techniques);
}

Setup *
setup_vary_preset (const Setup *setup, Preset preset)
{
  g_autoptr (Setup) varied = setup_vary (setup, puzzle_get_preset (setup->puzzle, preset));

  return preset == PRESET_BEST ? setup_vary_quickest (varied) : g_steal_pointer (&varied);
}

Setup *
setup_vary_strategy (const Setup *setup, const Strategy *strategy)
{
  if (setup->puzzle->strategies_for != NULL)
    strategy = strategies_find (setup->puzzle->strategies_for (setup->input), strategy->name);
  if (strategy == NULL || strategy == setup->strategy)
    return setup_ref (setup);
  return create_variant (setup, strategy, setup->techniques);
}

Setup *
setup_vary_quickest (const Setup *setup)
{
  const Strategy *quickest = choose_strategy (setup->puzzle, setup->input, TRUE);

  return setup_vary_strategy (
    setup, fit_strategy (setup->puzzle, setup->input, quickest, setup_get_mistakes (setup)));
}

Setup *
setup_ref (const Setup *setup)
{
  return g_atomic_rc_box_acquire ((gpointer) setup);
}

static void
clear_setup (gpointer data)
{
  Setup *setup = data;

  path_pool_unref (setup->paths);
  g_free (setup->plan);
  g_atomic_rc_box_release_full (setup->input, setup->puzzle->clear_input);
}

void
setup_unref (Setup *setup)
{
  g_atomic_rc_box_release_full (setup, clear_setup);
}

TechniqueSet
setup_get_mistakes (const Setup *setup)
{
  return setup->techniques & ~setup->strategy->unused
         & puzzle_get_kind (setup->puzzle, TECHNIQUE_MISTAKE);
}

TechniqueSet
setup_get_cuts (const Setup *setup)
{
  TechniqueSet cuts = setup->techniques & ~setup->strategy->unused & ~setup->strategy->guides;

  for (int i = 0; i < setup->puzzle->n_techniques; i++)
    if (puzzle_get_badge (setup->puzzle, i) == 0)
      cuts &= ~TECHNIQUE_BIT (i);
  return cuts;
}

gboolean
setup_runs_line (const Setup *self, const CodeLine *line)
{
  if (line->techniques != 0 && (line->techniques & self->techniques) == 0)
    return FALSE;
  return (line->with & ~self->techniques) == 0 && (line->without & self->techniques) == 0;
}

gboolean
setup_can (const Setup *setup, Abilities ability)
{
  return (setup->strategy->abilities & ability) != 0;
}

gboolean
setup_stores_states (const Setup *setup)
{
  return setup->strategy->engine->store != NULL;
}

gboolean
setup_has_two_roots (const Setup *setup)
{
  SearchSpec spec = setup_get_spec (setup, (Limits){ 0 });

  return spec.engine->store != NULL && spec.engine->store->has_two_roots != NULL
         && spec.engine->store->has_two_roots (&spec);
}

Path
setup_get_root (const Setup *setup)
{
  return (Path){ SIDE_FORWARD, .pool = setup->paths };
}

SearchSpec
setup_get_spec (const Setup *setup, Limits limits)
{
  return (SearchSpec){ .engine = setup->strategy->engine,
                       .rules = setup->strategy->rules,
                       .plan = setup->plan,
                       .limits = limits,
                       .paths = setup->paths };
}

Timeline *
setup_start_timeline (const Setup *setup, const SearchSpec *spec)
{
  return timeline_new (spec, setup_ref (setup), (GDestroyNotify) setup_unref);
}

Solution
setup_solve (const Setup *setup, Limits limits, Counters *counters, GCancellable *cancellable)
{
  SearchSpec spec = setup_get_spec (setup, limits);
  g_autoptr (Search) search = search_new (&spec);

  search_finish (search, NULL, NULL, NULL, cancellable);
  if (counters != NULL)
    *counters = search->progress.counters;
  return search_get_answer (search);
}

char *
setup_format_answer (const Setup *setup, const Solution *solution)
{
  return outcome_is_finished (solution->outcome)
           ? setup->puzzle->text.answer (setup->plan, solution)
           : NULL;
}

char *
setup_describe_answer (const Setup *setup, const Solution *solution)
{
  g_autofree char *answer = setup_format_answer (setup, solution);
  g_auto (GStrv) lines = answer != NULL ? g_strsplit (answer, "\n", -1) : NULL;

  return lines != NULL ? g_strjoinv (C_ ("between the lines of an answer", ", "), lines) : NULL;
}

/* Whether the right answer has the last lines to itself, and is not all that was printed. */
static gboolean
has_output_before_answer (const Setup *setup, const GArray *words, const Solution *right)
{
  g_autofree char *answer = setup_format_answer (setup, right);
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
setup_judge_output (const Setup *setup, const GArray *words, const Solution *right)
{
  int value = 0;

  if (words->len == 0)
    return judgement_new (RULING_WRONG, _ ("The output is empty."));
  if (words->len == 1 && token_to_int (tokens_get (words, 0), &value) && value == G_MAXINT)
    return judgement_new (RULING_WRONG, _ ("%s is far too large. Was a variable never set?"),
                          BRIEF (tokens_get (words, 0)->text));

  Judgement judgement = setup->puzzle->text.judge (setup->plan, words, right);

  if (judgement.ruling != RULING_WRONG || !has_output_before_answer (setup, words, right))
    return judgement;
  judgement_clear (&judgement);
  return judgement_new (
    RULING_WRONG,
    _ (
      "The right answer comes last, but a judge wants it alone. Remove the output before it, such as “%s”."),
    BRIEF (tokens_get (words, 0)->line->text));
}

GArray *
setup_list_moves (const Setup *setup, const Path *path)
{
  SearchSpec spec = setup_get_spec (setup, (Limits){ 0 });
  GArray *moves = g_array_new (FALSE, FALSE, sizeof (Move));

  if (spec.engine->list_moves != NULL)
    spec.engine->list_moves (&spec, path, moves);
  return moves;
}

GArray *
setup_list_hand_moves (const Setup *setup, const Path *path, int picked)
{
  if (setup->puzzle->moves.by_hand == NULL)
    return setup_list_moves (setup, path);

  GArray *moves = g_array_new (FALSE, FALSE, sizeof (Move));

  setup->puzzle->moves.by_hand (setup->plan, path, picked, moves);
  return moves;
}

/* A search tries such a move, and shows why it fails. A player cannot make it. */
static void
drop_refused_moves (const Setup *setup, const Path *path, GArray *moves)
{
  for (guint i = moves->len; i > 0; i--)
    {
      Path child = path_child (path, g_array_index (moves, Move, i - 1));

      if (IS_CUT (setup_judge (setup, &child, 0)))
        g_array_remove_index (moves, i - 1);
    }
}

GArray *
setup_list_player_moves (const Setup *setup, const Path *path, int picked)
{
  if (setup->strategy->game != NULL)
    {
      GArray *own = g_array_new (FALSE, FALSE, sizeof (Move));

      setup->strategy->game->list_moves (setup->plan, path, own);
      return own;
    }

  GArray *moves = setup_list_hand_moves (setup, path, picked);

  if (puzzle_get_fixed (setup->puzzle) != 0)
    drop_refused_moves (setup, path, moves);
  return moves;
}

Verdict
setup_judge (const Setup *setup, const Path *path, int best_score)
{
  SearchSpec spec = setup_get_spec (setup, (Limits){ 0 });

  spec.score_to_beat = best_score;
  return spec.engine->judge != NULL ? spec.engine->judge (&spec, path) : VERDICT_OPEN;
}

static gboolean
find_score (const Setup *setup, const Path *path, int *score)
{
  SearchSpec spec = setup_get_spec (setup, (Limits){ 0 });

  return spec.engine->get_score != NULL && spec.engine->get_score (&spec, path, score);
}

gboolean
setup_has_score (const Setup *setup)
{
  int score = 0;

  return find_score (setup, &(Path){ 0 }, &score);
}

int
setup_get_score (const Setup *setup, const Path *path)
{
  int score = 0;

  find_score (setup, path, &score);
  return score;
}

char *
setup_label_move (const Setup *setup, const Path *path)
{
  const Puzzle *puzzle = setup->puzzle;

  if (puzzle->moves.label != NULL)
    return puzzle->moves.label (setup->plan, path);
  return puzzle->move_name (setup->plan, path);
}

char *
setup_label_node (const Setup *setup, const Path *path)
{
  if (setup_stores_states (setup))
    return setup->puzzle->moves.state (setup->plan, path);
  if (path->length == 0 && setup->puzzle->moves.root != NULL)
    return setup->puzzle->moves.root (setup->plan, path);
  return path->length > 0 ? setup_label_move (setup, path) : g_strdup (_ ("Start"));
}

static char *
write_move (const Setup *setup, const Path *path)
{
  const Puzzle *puzzle = setup->puzzle;

  if (puzzle->moves.key != NULL)
    return puzzle->moves.key (setup->plan, path);
  return puzzle->move_name (setup->plan, path);
}

GStrv
setup_write_path (const Setup *setup, const Path *path)
{
  g_autoptr (GStrvBuilder) keys = g_strv_builder_new ();

  if (setup_has_two_roots (setup))
    g_strv_builder_add (keys, side_name (path->side));
  for (int length = 1; length <= path->length; length++)
    {
      Path prefix = path_prefix (path, length);
      g_autofree char *key = write_move (setup, &prefix);

      g_strv_builder_add (keys, key);
    }
  return g_strv_builder_end (keys);
}

static gboolean
read_move (const Setup *setup, const char *key, Path *path)
{
  g_autoptr (GArray) moves = setup_list_hand_moves (setup, path, NO_PICK);
  const Puzzle *puzzle = setup->puzzle;
  Move meant = puzzle->moves.read != NULL ? puzzle->moves.read (setup->plan, path, key) : NO_MOVE;

  for (guint i = 0; i < moves->len; i++)
    {
      if (puzzle->moves.read != NULL && g_array_index (moves, Move, i) != meant)
        continue;

      Path child = path_child (path, g_array_index (moves, Move, i));
      g_autofree char *candidate = write_move (setup, &child);

      if (g_str_equal (candidate, key))
        {
          *path = child;
          return TRUE;
        }
    }
  return FALSE;
}

gboolean
setup_read_path (const Setup *setup, const char *const *keys, Path *path)
{
  *path = setup_get_root (setup);
  if (setup_has_two_roots (setup) && *keys != NULL)
    {
      if (g_str_equal (*keys, side_name (SIDE_BACKWARD)))
        path->side = SIDE_BACKWARD;
      if (!g_str_equal (*keys, side_name (path->side)))
        return FALSE;
      keys++;
    }
  for (; *keys != NULL; keys++)
    if (!read_move (setup, *keys, path))
      return FALSE;
  return TRUE;
}
