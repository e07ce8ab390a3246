/* What a mistake loses and what a cut saves, against searches and counts made here. */
#include "plain/random.h"
#include "support/tutoring.h"

#define SEED 5
#define MOST_CUTS 8
#define MOST_NODES 5000
#define LONGEST_DERIVATION 10

typedef struct
{
  const char *puzzle;
  const char *name;
  char *(*random) (GRand *random);
} Mistake;

/* With single letters for strings, the rules are the edges of a graph, which has detours. */
static char *
random_graph (GRand *random)
{
  GString *text = g_string_new ("a l\n");

  for (int i = 0; i < 22; i++)
    {
      int from = g_rand_int_range (random, 'a', 'l');

      g_string_append_printf (text, "%c %c\n", from,
                              MIN (from + g_rand_int_range (random, 1, 5), 'l'));
    }
  return g_string_free (text, FALSE);
}

static const Mistake mistakes[] = {
  { "mayan", "same-color-swap", random_mayan },  { "alphametic", "no-carry", random_alphametic },
  { "rewrite", "one-node-turns", random_graph }, { "chain", "longest-overlap", random_chain },
  { "chain", "greedy", random_chain },
};

typedef struct
{
  const Setup *mistaken;
  const Setup *sound;
  Path right;
} Searches;

static gboolean
drops_the_answer (const Search *search, const Event *event, gpointer data)
{
  const Searches *searches = data;
  Path path = search_get_place (search).path;

  return (EVENT_BIT (event->kind) & NODE_EVENTS) != 0
         && path_shared_length (&path, &searches->right) == path.length
         && (event->kind == EVENT_CUT
             || setup_get_score (searches->mistaken, &path)
                  < setup_get_score (searches->sound, &path));
}

static gboolean
meets (const Search *search, const Event *event, gpointer data)
{
  return event->kind == EVENT_MEET;
}

/* The first step that cuts or underrates the right answer. Breadth first, the one that ends it. */
static guint64
find_loss (const Setup *mistaken, const Setup *sound)
{
  Searches searches = { mistaken, sound, setup_solve (sound, (Limits){ 0 }, NULL, NULL).path };
  g_autoptr (Search) search = setup_start_search (mistaken);

  if (!setup_stores_states (mistaken))
    g_assert_true (search_run (search, ALL_STEPS, drops_the_answer, &searches));
  else
    search_run (search, ALL_STEPS, meets, NULL);
  return search_get_step (search);
}

/* Returns whether @text exposes the mistake. */
static gboolean
try_mistake (const Mistake *mistake, const char *text, const char *preset)
{
  g_autofree char *names = g_strjoin (" ", preset, mistake->name, NULL);
  g_autoptr (Tutor) tutor =
    open_tab (document_from_text (text, puzzle_find (mistake->puzzle), NULL, NULL), names);
  g_autoptr (Setup) sound = setup_from_text (mistake->puzzle, text, preset);
  g_autofree char *right = setup_find_answer (sound);
  g_autofree char *wrong = setup_find_answer (tutor->setup);

  if (g_test_verbose ())
    g_test_message ("%s on %s", names, text);
  finish_work (tutor);
  g_assert_cmpint (tutor->sides.loss->state, ==,
                   g_str_equal (right, wrong) ? LOSS_NONE : LOSS_FOUND);
  if (tutor->sides.loss->state == LOSS_NONE)
    return FALSE;
  tutor_go_to_loss (tutor);
  arrive (tutor);
  g_assert_cmpuint (walk_get_step (tutor->walk), ==, find_loss (tutor->setup, sound));
  g_assert_true (ghost_search_get_ghost (tutor->sides.ghost).solved);
  return TRUE;
}

static void
test_loss (gconstpointer data)
{
  const Mistake *mistake = data;
  const Puzzle *puzzle = puzzle_find (mistake->puzzle);
  const Technique *technique = &puzzle->techniques[puzzle_find_technique (puzzle, mistake->name)];
  g_autoptr (GRand) random = g_rand_new_with_seed (SEED);
  int exposed = 0;

  g_assert_true (try_mistake (mistake, technique->counterexample, "textbook"));
  for (int i = 0; i < support_rounds (150); i++)
    {
      g_autofree char *text = mistake->random (random);

      exposed += try_mistake (mistake, text, preset_name (i % N_PRESETS));
    }
  g_assert_cmpint (exposed, >, 0);
}

typedef struct
{
  const Setup *setup;
  int best;
  guint64 nodes;
  gboolean solved;
} Tally;

static void
count_below (Tally *tally, const Path *path)
{
  Verdict verdict = setup_judge (tally->setup, path, tally->best);
  int score = setup_get_score (tally->setup, path);

  if (IS_CUT (verdict))
    return;
  tally->solved |= setup_has_score (tally->setup) ? score > tally->best : verdict == VERDICT_SOLVED;

  g_autoptr (GArray) moves = setup_list_moves (tally->setup, path);

  for (guint i = 0; i < moves->len && !tally->solved && tally->nodes < MOST_NODES; i++)
    {
      Path child = *path;

      path_append (&child, g_array_index (moves, Move, i));
      tally->nodes++;
      count_below (tally, &child);
    }
}

/* Each string counts once, and a derivation has at most ten moves. */
static void
count_layers (Tally *tally, const Path *start)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GArray) queue =
    g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (Path)), start, 1);

  g_hash_table_add (seen, setup_label_node (tally->setup, start));
  for (guint next = 0; next < queue->len && queue->len <= MOST_NODES; next++)
    {
      Path path = g_array_index (queue, Path, next);
      g_autoptr (GArray) moves = setup_list_moves (tally->setup, &path);

      for (guint i = 0; i < moves->len && path.length < LONGEST_DERIVATION; i++)
        {
          Path child = path;

          path_append (&child, g_array_index (moves, Move, i));
          if (g_hash_table_add (seen, setup_label_node (tally->setup, &child)))
            g_array_append_val (queue, child);
        }
    }
  tally->nodes = queue->len - 1;
}

/* Only one technique is on, so below its cut there is the whole tree. */
static void
check_ghost (Tutor *tutor)
{
  g_autoptr (Setup) plain = setup_vary (tutor->setup, 0);
  Tally tally = { plain, tutor->moment.solution.score };

  (!setup_stores_states (tutor->setup) ? count_below : count_layers) (&tally, &tutor->moment.path);
  if (tally.nodes >= MOST_NODES)
    return;
  tutor_toggle_ghost (tutor);
  while (ghost_search_is_counting (tutor->sides.ghost))
    tutor_update (tutor, 0);

  g_autofree char *sentence = ghost_search_describe (tutor->sides.ghost);

  g_assert_cmpint (ghost_search_get_ghost (tutor->sides.ghost).solved, ==, tally.solved);
  g_assert_cmpint (g_str_has_suffix (sentence, "!"), ==, tally.solved);
  if (!tally.solved)
    g_assert_cmpuint (ghost_search_get_count (tutor->sides.ghost), ==, tally.nodes);
}

static int
check_ghosts (const char *file, const Strategy *strategy, const Technique *technique)
{
  g_autoptr (Tutor) tutor = open_tab (data_open (file), technique->name);

  tutor_set_strategy (tutor, strategy);
  finish_work (tutor);

  int cuts = (int) MIN (tutor->walk->status.progress.counters.events[EVENT_CUT], MOST_CUTS);

  for (int i = 0; i < cuts; i++)
    {
      tutor_go_to_event (tutor, EVENT_BIT (EVENT_CUT), TRUE);
      arrive (tutor);
      g_assert_null (tutor->sides.ghost);
      check_ghost (tutor);
    }
  return cuts;
}

static void
test_ghosts (gconstpointer id)
{
  const Puzzle *puzzle = puzzle_find (id);
  g_autofree char *folder = g_build_filename ("small", id, NULL);
  g_auto (GStrv) files = data_list (folder, ".in");
  int cuts = 0;

  for (char **file = files; *file != NULL; file++)
    for (const Strategy *each = puzzle->strategies; each->name != NULL; each++)
      for (int i = 0; i < puzzle->n_techniques; i++)
        if (puzzle_get_badge (puzzle, i) > 0 && !HAS_TECHNIQUE (each->unused, i))
          cuts += check_ghosts (*file, each, &puzzle->techniques[i]);
  g_assert_cmpint (cuts, >, 0);
}

/* Continue gives more time to the sound search too, or the verdict could never come. */
static void
test_continue_reaches_the_sound_search (void)
{
  g_autoptr (Tutor) tutor = open_tab (data_open ("hard/chain/hub-20.in"), "textbook greedy");

  timeline_set_paused (tutor->sides.loss->sound->timeline, TRUE);
  tutor_set_stopped (tutor, FALSE);
  g_assert_false (timeline_get_status (tutor->sides.loss->sound->timeline).paused);
}

/* Returns how many cuts have a ghost, and gives the words for the first. */
static int
count_maze_ghosts (const char *text, const char *techniques, char **words)
{
  const Puzzle *maze = puzzle_find ("maze");
  g_autoptr (Tutor) tutor = open_tab (document_from_text (text, maze, NULL, NULL), techniques);
  int count = 0;

  tutor_set_strategy (tutor, puzzle_find_strategy (maze, "depth"));
  finish_work (tutor);
  for (guint64 step = 0; step < count_steps (tutor); step++)
    {
      go_to (tutor, step);
      tutor_toggle_ghost (tutor);
      finish_work (tutor);
      if (tutor->sides.ghost == NULL)
        continue;
      g_assert_false (moment_get_technique (&tutor->moment)->fixed);
      if (count++ == 0)
        *words = ghost_search_describe (tutor->sides.ghost);
    }
  return count;
}

/* Walls, the edge and marks are rules, and have nothing beyond them. */
static void
test_maze_ghosts (void)
{
  g_autofree char *way = NULL;
  g_autofree char *paths = NULL;

  /* Right, and then down, is found first. Down, and then right, is no shorter. */
  g_assert_cmpint (count_maze_ghosts ("2 2\nS.\n.T\n", "textbook", &way), ==, 1);
  assert_contains (way, "takes 2, which does not beat 2");
  /* The two cells to the left of the start lead nowhere. Each of them has four moves. */
  g_assert_cmpint (count_maze_ghosts ("ask=paths\n1 4\n..ST\n", "cut-off", &paths), ==, 1);
  assert_contains (paths, "skipped 8 nodes, and none is a solution");
}

static void
test_lost_way_is_pictured (gconstpointer techniques)
{
  const Puzzle *maze = puzzle_find ("maze");
  g_autoptr (Tutor) tutor =
    open_tab (document_from_text ("2 2\nS.\nT.\n", maze, NULL, NULL), techniques);

  finish_work (tutor);
  g_assert_null (tutor_get_pictured (tutor).lost);
  tutor_go_to_loss (tutor);
  arrive (tutor);
  g_assert_cmpint (tutor_get_pictured (tutor).lost->path.length, ==, 1);
  go_to (tutor, 0);
  g_assert_null (tutor_get_pictured (tutor).lost);
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS (mistakes); i++)
    {
      g_autofree char *path = g_strconcat ("/loss/", mistakes[i].name, NULL);

      g_test_add_data_func (path, &mistakes[i], test_loss);
    }
  g_test_add_func ("/ghost/maze", test_maze_ghosts);
  g_test_add_data_func ("/loss/short-edge", "textbook short-edge", test_lost_way_is_pictured);
  g_test_add_data_func ("/loss/first-way", "textbook first-way", test_lost_way_is_pictured);
  g_test_add_func ("/loss/continue", test_continue_reaches_the_sound_search);
  for (guint i = 0; i < puzzle_count (); i++)
    {
      g_autofree char *path = g_strconcat ("/ghost/", puzzle_at (i)->id, NULL);

      if (puzzle_at (i)->strategies->abilities & CAN_SHOW_GHOSTS)
        g_test_add_data_func (path, puzzle_at (i)->id, test_ghosts);
    }
  return g_test_run ();
}
