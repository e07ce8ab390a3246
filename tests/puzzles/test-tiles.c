/* Tiles: each strategy against its plain solver, the known figures, and what is read and judged. */
#include "plain/tiles.h"
#include "search/timeline/cursor.h"
#include "support/support.h"
#include "tools/check.h"

#include <string.h>

#define ROUNDS 60
#define MOST_STEPS 30000
#define FARTHEST "8 6 7 2 5 4 3 0 1\n1 2 3 4 5 6 7 8 0\n"

static Setup *
with_strategy (const char *text, const char *techniques, const char *strategy)
{
  g_autoptr (Setup) usual = setup_from_text ("tiles", text, techniques);

  return setup_vary_strategy (usual, puzzle_find_strategy (usual->puzzle, strategy));
}

static void
swap_cells (int *board, int a, int b)
{
  int kept = board[a];

  board[a] = board[b];
  board[b] = kept;
}

static void
append_board (GString *text, const int *board, int cells)
{
  for (int cell = 0; cell < cells; cell++)
    g_string_append_printf (text, "%d%c", board[cell], cell + 1 < cells ? ' ' : '\n');
}

/* Any board, and a goal some way from it. One pair in eight has two tiles swapped. */
static char *
random_pair (GRand *random)
{
  int side = g_rand_int_range (random, 0, 4) == 0 ? 4 : 3;
  int cells = side * side;
  int board[16] = { 0 };
  int blank = 0;
  GString *text = g_string_new (NULL);

  for (int cell = 0; cell < cells; cell++)
    {
      board[cell] = cell;
      swap_cells (board, cell, g_rand_int_range (random, 0, cell + 1));
    }
  append_board (text, board, cells);
  while (board[blank] != 0)
    blank++;
  for (int moves = g_rand_int_range (random, 0, 600); moves > 0; moves--)
    {
      int to = g_rand_int_range (random, 0, cells);

      if (ABS (to / side - blank / side) + ABS (to % side - blank % side) == 1 && moves % 3 == 0)
        {
          swap_cells (board, blank, to);
          blank = to;
        }
    }
  if (g_rand_int_range (random, 0, 8) == 0)
    swap_cells (board, (blank + 1) % cells, (blank + 2) % cells);
  append_board (text, board, cells);
  return g_string_free (text, FALSE);
}

static gboolean
is_small (const Setup *setup)
{
  g_autoptr (Search) search = setup_start_search (setup);

  search_run (search, MOST_STEPS, NULL, NULL);
  return outcome_is_finished (search->progress.outcome);
}

static void
compare_with_plain (const Setup *setup, const char *text)
{
  g_autoptr (GString) log = g_string_new (NULL);
  Plain plain = { setup->puzzle, setup->techniques & ~setup->strategy->unused, log };
  g_autofree char *expected = plain_tiles (&plain, text, setup->strategy->name);
  g_autofree char *events = plain_log_engine (setup);
  g_autofree char *answer = setup_find_answer (setup);
  g_autoptr (Setup) best = setup_vary_preset (setup, PRESET_BEST);
  g_autofree char *right = setup_find_answer (best);

  g_test_message ("techniques %#x on %s", setup->techniques, text);
  g_assert_cmpstr (answer, ==, expected);
  g_assert_true (g_str_equal (events, log->str));
  if (setup_get_mistakes (setup) == 0)
    g_assert_cmpstr (answer, ==, right);
}

static void
test_same_events (gconstpointer strategy)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int left = support_rounds (ROUNDS); left > 0;)
    {
      g_autofree char *text = random_pair (random);
      g_autoptr (Setup) bare = setup_from_text ("tiles", text, "none");
      g_autoptr (Setup) varied =
        setup_vary (bare, g_rand_int (random) % TECHNIQUE_BIT (bare->puzzle->n_techniques));
      g_autoptr (Setup) setup = setup_vary_strategy (varied, strategy);
      g_autoptr (Setup) quick = setup_vary_preset (setup, PRESET_BEST);
      g_autofree char *right = setup_find_answer (quick);
      gboolean is_hopeless = g_str_equal (right, "-1");

      if (is_small (setup)
          && (!is_hopeless || (setup->techniques & techniques_named (bare->puzzle, "parity"))))
        {
          compare_with_plain (setup, text);
          left--;
        }
    }
}

/* An unreachable goal makes the search visit all that it can reach. */
static void
assert_reach (const char *text, int farthest)
{
  g_autoptr (Setup) setup = with_strategy (text, "none", "breadth");
  g_autoptr (Search) search = setup_start_search (setup);

  g_assert_cmpint (search_finish (search, NULL, NULL, NULL, NULL), ==, OUTCOME_NO_SOLUTION);
  g_assert_cmpuint (search->progress.counters.events[EVENT_VISIT], ==, 181440);
  g_assert_cmpuint (search->progress.counters.events[EVENT_LAYER], ==, farthest + 1);
}

static void
test_reach (void)
{
  assert_reach ("123456780\n213456780\n", 31);
  assert_reach ("123804765\n213804765\n", 30);
}

static void
test_farthest (void)
{
  static const char *const names[] = { "breadth", "two-way", "a-star", "ida-star" };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (Setup) setup = with_strategy (FARTHEST, "textbook", names[i]);
      g_autofree char *answer = setup_find_answer (setup);

      g_assert_cmpstr (answer, ==, "31");
    }
}

static gboolean
seek_now_and_then (const Search *search, const Event *event, gpointer cursor)
{
  Place place = search_get_place (search);

  if (search_get_step (search) % 997 != 0)
    return FALSE;
  cursor_go_to_place (cursor, &place);
  g_assert_cmpint (cursor_settle (cursor), ==, ARRIVAL_EXACT);
  assert_same_step (cursor_get_search (cursor), search);

  StepDetails replayed = search_get_details (cursor_get_search (cursor));
  StepDetails walked = search_get_details (search);

  g_assert_cmpuint (replayed.queues[0].length, ==, walked.queues[0].length);
  g_assert_cmpmem (replayed.queues[0].nodes, sizeof walked.queues[0].nodes, walked.queues[0].nodes,
                   sizeof walked.queues[0].nodes);
  g_assert_cmpmem (replayed.rounds, sizeof replayed.rounds, walked.rounds, sizeof walked.rounds);
  return FALSE;
}

/* A guess that is too high makes A* open nodes again, which a replay must not see too early. */
static void
test_seeking (gconstpointer strategy)
{
  g_autoptr (Setup) setup =
    with_strategy (FARTHEST, "textbook count-blank", ((const Strategy *) strategy)->name);
  g_autoptr (Search) search = setup_start_search (setup);
  g_autoptr (Timeline) timeline = setup_start_timeline (setup, &search->spec);
  g_autoptr (Cursor) cursor = cursor_new (timeline);

  timeline_set_horizon (timeline, 4 * MOST_STEPS);
  timeline_wait (timeline);
  search_run (search, MOST_STEPS, seek_now_and_then, cursor);
  g_assert_cmpuint (search_get_step (search), >, 5000);
}

static void
test_usual_strategies (void)
{
  g_autoptr (Setup) small = setup_from_text ("tiles", "283104765", "textbook");
  g_autoptr (Setup) large =
    setup_from_text ("tiles", "1 2 3 4 5 6 7 8 9 10 11 12 13 14 0 15", "textbook");
  g_autoptr (Setup) best = setup_vary_preset (small, PRESET_BEST);
  g_autoptr (Setup) mistaken =
    setup_vary (small, techniques_named (small->puzzle, "textbook count-blank"));

  g_assert_cmpstr (small->strategy->name, ==, "breadth");
  g_assert_cmpstr (large->strategy->name, ==, "ida-star");
  g_assert_cmpstr (best->strategy->name, ==, "ida-star");
  g_assert_cmpstr (mistaken->strategy->name, ==, "a-star");
}

static void
test_reading (void)
{
  static const char *const cases[][2] = {
    { "283104765", "4" },
    { "2 8 3\n1 0 4\n7 6 5\n", "4" },
    { "283\r\n104\r\n765\r\n", "4" },
    { "输入 #1\n283104765\n输出 #1\n4\n", "4" },
    { "[[2, 8, 3], [1, 0, 4], [7, 6, 5]]", "4" },
    { "1 2 3 4 5 6 X 7 8", "rr" },
    { "x 1 3\n4 2 5\n7 8 6\n", "rdrd" },
    { "2 1 3 4 5 6 7 8 x", "unsolvable" },
    { "213804765", "-1" },
    { "283104765\n283140765\n", "1" },
    { "1 2 3 4\n5 6 7 8\n9 10 11 12\n13 0 14 15\n", "2" },
    { "1 2 3 4\n5 6 7 8\n9 10 11 12\n13 15 14 0\n", "-1" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (Setup) read = setup_read (NULL, cases[i][0], 0, NULL, &error);

      g_test_message ("%s", cases[i][0]);
      g_assert_no_error (error);
      g_assert_cmpstr (read->puzzle->id, ==, "tiles");

      g_autoptr (Setup) best = setup_vary_preset (read, PRESET_BEST);
      g_autofree char *answer = setup_find_answer (best);

      g_assert_cmpstr (answer, ==, cases[i][1]);
    }
}

static void
test_refusals (void)
{
  static const char *const cases[][3] = {
    { "283104766", "in:1:9:", "the tile 6 comes twice; expected the tile 5" },
    { "2 8 3\n1 0 4\n7 0 5\n", "in:3:3:", "second blank; expected the tile 6" },
    { "2 8 3\n1 9 4\n7 6 5\n", "in:2:3:", "no tile 9" },
    { "2 8 3\n1 0\n7 6 5\n", "in:2:1:", "there are 8 cells" },
    { "28310476", "in:1:1:", "there are 8 cells" },
    { "1 2 3 4\n5 6 7 8\n9 10 11 12 13\n13 0 14 15\n", "in:3:1:", "there are 17 cells" },
    { "2 8 3\n1 o 4\n7 6 5\n", "in:2:3:", "“o” is no tile" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (Setup) read = setup_read (NULL, cases[i][0], 0, NULL, &error);

      g_assert_null (read);

      g_autofree char *message = text_error_describe (error, "in");

      assert_contains (message, cases[i][1]);
      assert_contains (message, cases[i][2]);
    }
}

static void
test_judging (void)
{
  static const struct
  {
    const char *input, *output;
    Ruling ruling;
    const char *reason;
  } cases[] = {
    { "283104765", "4", RULING_RIGHT, "has 4 moves" },
    { "283104765", "6", RULING_WRONG, "6 is too many" },
    { "283104765", "-1", RULING_WRONG, "can be solved" },
    { "213804765", "12", RULING_WRONG, "differ in parity" },
    { "2 3 4 1 5 x 7 6 8", "ullddrurdllurdruldr", RULING_RIGHT, "19 moves" },
    { "2 3 4 1 5 x 7 6 8", "dlurullddrurdllurdr", RULING_RIGHT, "19 moves" },
    { "1 2 3 4 5 6 7 x 8", "lrr", RULING_WRONG, "3 is too many" },
    { "1 2 3 4 5 6 7 x 8", "d", RULING_WRONG, "off the board" },
    { "1 2 3 4 5 6 7 x 8", "l", RULING_WRONG, "do not end at the goal" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (Setup) setup = setup_from_text ("tiles", cases[i].input, "textbook");
      g_autoptr (Check) check = check_output (setup, cases[i].output, (Limits){ 0 }, NULL);

      assert_contains (check->judgement.reason, cases[i].reason);
      g_assert_cmpint (check->judgement.ruling, ==, cases[i].ruling);
    }
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  for (const Strategy *each = puzzle_find ("tiles")->strategies; each->name != NULL; each++)
    {
      g_autofree char *events = g_strconcat ("/tiles/same-events/", each->name, NULL);
      g_autofree char *seeking = g_strconcat ("/tiles/seeking/", each->name, NULL);

      g_test_add_data_func (events, each, test_same_events);
      g_test_add_data_func (seeking, each, test_seeking);
    }
  g_test_add_func ("/tiles/reach", test_reach);
  g_test_add_func ("/tiles/farthest", test_farthest);
  g_test_add_func ("/tiles/usual-strategies", test_usual_strategies);
  g_test_add_func ("/tiles/reading", test_reading);
  g_test_add_func ("/tiles/refusals", test_refusals);
  g_test_add_func ("/tiles/judging", test_judging);
  return g_test_run ();
}
