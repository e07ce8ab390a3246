/* A tab without its widgets: its place, its lessons, its questions, and when it works or rests. */
#include "support/tutoring.h"
#include "text/format.h"

#define ENDLESS "hard/chain/all-overlap-20.in"
#define MOST_STEPS 150
#define N_LESSONS 31

static Tutor *
open_example (const Puzzle *puzzle)
{
  Tutor *tutor = open_tab (document_from_text (puzzle->examples[0].text, puzzle, NULL, NULL), NULL);

  finish_work (tutor);
  return tutor;
}

/* Without its cuts, the search still has every node. */
static void
switch_and_return (Tutor *tutor, guint64 step)
{
  TechniqueSet usual = tutor->setup->techniques;

  go_to (tutor, step);

  Place place = search_get_place (walk_get_search (tutor->walk));

  tutor_set_techniques (tutor, usual & ~puzzle_get_kind (tutor->setup->puzzle, TECHNIQUE_CUT));
  arrive (tutor);
  if (place.kind != EVENT_DONE && !setup_stores_states (tutor->setup))
    g_assert_true (path_equal (&tutor->moment.path, &place.path));
  tutor_set_techniques (tutor, puzzle_get_preset (tutor->setup->puzzle, PRESET_BEST));
  arrive (tutor);
  tutor_set_techniques (tutor, usual);
  arrive (tutor);
  g_assert_cmpuint (walk_get_step (tutor->walk), ==, step);
}

static void
test_switch_keeps_the_place (void)
{
  for (guint i = 0; i < puzzle_count (); i++)
    {
      g_autoptr (Tutor) tutor = open_example (puzzle_at (i));
      guint64 steps = count_steps (tutor);

      for (guint64 back = 0; back < steps; back += 1 + steps / 12)
        switch_and_return (tutor, steps - 1 - back);
    }
}

static gboolean
tries_no_move (const Setup *setup, const Event *event)
{
  if (event->kind == EVENT_CUT)
    return setup->puzzle->techniques[event->verdict].ends_loop;
  return event->kind == EVENT_BACKTRACK;
}

static int
find_resuming_depth (const Tutor *tutor)
{
  g_autoptr (Search) search = setup_start_search (tutor->setup);

  search_run (search, walk_get_step (tutor->walk) + 2, NULL, NULL);
  while (tries_no_move (tutor->setup, &search->progress.event))
    search_run (search, 1, NULL, NULL);
  return search->progress.event.kind == EVENT_DONE ? -1 : search->progress.event.depth - 1;
}

/* Words of the right choice, worked out from the step that follows. */
static char *
describe_truth (const char *question, const Moment *next, int resuming_depth)
{
  g_autofree char *state = setup_label_node (next->setup, &next->path);

  if (next->kind == EVENT_BACKTRACK)
    return resuming_depth < 0 ? g_strdup ("Nowhere")
                              : g_strdup_printf ("(depth %d)", resuming_depth);
  if (next->kind == EVENT_LAYER)
    return g_strdup (next->path.side == SIDE_FORWARD ? "Forward" : "Backward");
  if (next->kind == EVENT_EXPAND)
    return g_strdup (BRIEF (state));
  if (next->kind == EVENT_CUT && moment_get_technique (next)->ends_loop)
    return g_strdup ("None");
  if (strstr (question, "which move") != NULL)
    return setup_label_move (next->setup, &next->path);
  if (next->kind == EVENT_CUT)
    return g_strdup (moment_get_technique (next)->title);
  if (next->kind == EVENT_VISIT)
    return g_strdup (!setup_stores_states (next->setup) ? "Not cut" : "stored");
  return g_strdup (next->kind == EVENT_MEET ? "meet" : "duplicate");
}

static void
answer_rightly (Tutor *tutor)
{
  const Question *question = tutor->quiz.question;
  g_autofree char *text = g_strdup (question->text);
  g_autofree char *choice = g_strdup (g_ptr_array_index (question->choices, question->right));
  guint64 step = walk_get_step (tutor->walk);
  int resuming_depth = find_resuming_depth (tutor);

  g_assert_cmpuint (question->choices->len, >=, 2);
  for (int i = 0; i < (int) question->choices->len; i++)
    if (i != question->right)
      g_assert_cmpstr (g_ptr_array_index (question->choices, i), !=, choice);
  tutor_answer (tutor, question->right);
  arrive (tutor);

  g_autofree char *truth = describe_truth (text, &tutor->moment, resuming_depth);

  g_assert_cmpuint (walk_get_step (tutor->walk), ==, step + 1);
  assert_contains (choice, truth);
  assert_contains (tutor->quiz.feedback, "Right");
}

static int
predict_through (const char *file, const char *techniques)
{
  g_autoptr (Tutor) tutor = open_tab (data_open (file), techniques);

  finish_work (tutor);
  tutor_set_mode (tutor, MODE_PREDICT);
  g_assert_true (tutor_keeps_secrets (tutor));
  while (walk_get_step (tutor->walk) + 1 < MIN (count_steps (tutor), MOST_STEPS))
    {
      if (tutor->quiz.question != NULL)
        answer_rightly (tutor);
      else
        tutor_step (tutor);
      arrive (tutor);
    }
  g_assert_cmpint (tutor->quiz.answered_right, ==, tutor->quiz.asked);
  return tutor->quiz.asked;
}

static void
test_questions (void)
{
  g_auto (GStrv) files = data_list ("small", ".in");
  int asked = 0;

  for (char **file = files; *file != NULL; file++)
    asked += predict_through (*file, "textbook") + predict_through (*file, "best");
  g_assert_cmpint (asked, >, 500);
}

/* Presses the clicker until bookmark @index is reached, with none between. */
static void
click_to (Tutor *tutor, void (*click) (Tutor *tutor), int index)
{
  const Document *document = tutor_get_document (tutor);
  g_auto (SavedPlace) saved = bookmarks_get_place (document, index);
  int from = tutor->navigation.bookmark;

  for (int presses = 0;
       tutor->navigation.bookmark != index || !lesson_is_at (document, index, tutor->walk);
       presses++)
    {
      g_assert_cmpint (presses, <, MOST_STEPS);
      click (tutor);
      arrive (tutor);
      g_assert_true (tutor->navigation.bookmark == from || tutor->navigation.bookmark == index);
    }
  g_assert_cmpuint (tutor->setup->techniques, ==, saved.techniques);
  g_assert_cmpuint (walk_get_step (tutor->walk), ==, saved.step);
}

static void
walk_lesson (const char *file)
{
  g_autoptr (Tutor) tutor = open_tab (data_open (file), NULL);
  int count = tutor_count_bookmarks (tutor);

  g_test_message ("%s", file);
  arrive (tutor);
  g_assert_cmpint (tutor->navigation.bookmark, <=, 0);
  for (int i = 0; i < count; i++)
    {
      click_to (tutor, tutor_advance, i);
      g_assert_cmpint (tutor_keeps_secrets (tutor), ==, i < count - 1);
    }
  for (int i = count - 2; i >= 0; i--)
    click_to (tutor, tutor_retreat, i);
  g_assert_null (tutor->updates.notice);
}

static void
test_lessons (void)
{
  g_auto (GStrv) files = data_list ("../../data/lessons", ".puzzle");

  g_assert_cmpuint (g_strv_length (files), ==, N_LESSONS);
  for (char **file = files; *file != NULL; file++)
    walk_lesson (*file);
}

static Solution
ask_hand (Tutor *tutor)
{
  hand_ask (tutor->sides.hand);
  tutor_update (tutor, CHANGE_HAND);
  finish_work (tutor);
  return walk_get_answer (tutor->sides.hand->probe);
}

static int
count_moves (const Solution *solution)
{
  return solution->path.length + solution->other_half.length;
}

/* Plays the first move after which the tutor still promises @right. */
static void
play_a_good_move (Tutor *tutor, const Solution *right)
{
  g_autoptr (GArray) moves = hand_list_moves (tutor->sides.hand);

  for (guint i = 0; i < moves->len; i++)
    {
      g_assert_true (hand_play (tutor->sides.hand, g_array_index (moves, Move, i)));

      Solution best = ask_hand (tutor);
      const Hand *hand = tutor->sides.hand;
      int in_all = hand->path.length + count_moves (&best) - hand->probe->setup->strategy->lead_in;

      if (best.outcome == OUTCOME_SOLVED
          && (setup_has_score (hand->rules) ? best.score == right->score
                                            : in_all == count_moves (right)))
        return;
      tutor_undo (tutor);
    }
  g_assert_not_reached ();
}

static gboolean
has_won (const Hand *hand, const Solution *right)
{
  return setup_has_score (hand->rules) ? setup_get_score (hand->rules, &hand->path) == right->score
                                       : hand_has_solved (hand);
}

static void
test_by_hand (void)
{
  for (guint i = 0; i < puzzle_count (); i++)
    {
      g_autoptr (Tutor) tutor = open_example (puzzle_at (i));
      Solution right = walk_get_answer (tutor->walk);

      g_test_message ("%s", puzzle_at (i)->id);
      tutor_set_mode (tutor, MODE_HAND);
      g_assert_false (hand_play (tutor->sides.hand, G_MAXINT));
      while (!has_won (tutor->sides.hand, &right))
        play_a_good_move (tutor, &right);
      g_assert_cmpint (tutor->sides.hand->path.length, ==, count_moves (&right));
      tutor_go_to_hand (tutor);
      finish_work (tutor);
      g_assert_cmpint (tutor->mode, ==, MODE_EXPLORE);

      /* The search has the same moves, in its own order, or follows them as far as it can. */
      const Path *shown = &tutor->moment.path;

      if (!path_equal (shown, &right.path))
        g_assert_cmpint (path_shared_length (shown, &tutor->sides.hand->path), ==, shown->length);
    }
}

/* The search's own moves, played by hand, lead to its solution: in deepening, in the last round. */
static void
follow_by_hand (const Puzzle *puzzle, const Strategy *strategy)
{
  g_autoptr (Tutor) tutor = open_example (puzzle);

  tutor_set_strategy (tutor, strategy);
  finish_work (tutor);

  Solution right = walk_get_answer (tutor->walk);

  tutor_set_mode (tutor, MODE_HAND);
  for (int i = strategy->lead_in; i < right.path.length; i++)
    g_assert_true (hand_play (tutor->sides.hand, path_get (&right.path, i)));
  tutor_go_to_hand (tutor);
  finish_work (tutor);
  g_assert_true (path_equal (&tutor->moment.path, &right.path));
}

static void
test_hand_in_search (void)
{
  for (guint i = 0; i < puzzle_count (); i++)
    for (const Strategy *each = puzzle_at (i)->strategies; each->name != NULL; each++)
      follow_by_hand (puzzle_at (i), each);
}

static void
test_hand_meets_a_cut (void)
{
  g_autoptr (Tutor) tutor = open_example (puzzle_find ("alphametic"));

  tutor_go_to_event (tutor, EVENT_BIT (EVENT_CUT), TRUE);
  arrive (tutor);

  Path cut = tutor->moment.path;

  go_to (tutor, 0);
  tutor_set_mode (tutor, MODE_HAND);
  for (int i = cut.length - 1; i >= 0; i--)
    g_assert_true (hand_play (tutor->sides.hand, path_get (&cut, i)));
  g_assert_cmpint (ask_hand (tutor).outcome, ==, OUTCOME_NO_SOLUTION);
  tutor_go_to_hand (tutor);
  arrive (tutor);
  g_assert_cmpint (tutor->moment.kind, ==, EVENT_CUT);
  g_assert_true (path_equal (&tutor->moment.path, &cut));
}

static void
test_look_up (void)
{
  g_autoptr (Tutor) tutor = open_example (puzzle_find ("rewrite"));
  g_autoptr (Search) search = setup_start_search (tutor->setup);

  while (search->progress.outcome == OUTCOME_RUNNING)
    {
      search_run (search, 1, NULL, NULL);

      Place place = search_get_place (search);
      g_autofree char *string = setup_label_node (tutor->setup, &place.path);

      if (place.kind != EVENT_VISIT)
        continue;
      tutor_look_up (tutor, string);
      arrive (tutor);
      g_assert_cmpuint (walk_get_step (tutor->walk), ==, search_get_step (search));
      assert_contains (tutor->updates.notice, side_name (place.path.side));
    }
  tutor_look_up (tutor, "nowhere");
  assert_contains (tutor->updates.notice, "Neither side stored");
}

static void
wait_for_rest (Tutor *tutor)
{
  wait_until (!timeline_get_status (tutor->walk->timeline).working);
  finish_work (tutor);
}

static void
test_stop_and_continue (void)
{
  g_autoptr (Tutor) tutor = open_tab (data_open (ENDLESS), "textbook");

  tutor_go_to_step (tutor, ALL_STEPS);
  wait_until (walk_get_step (tutor->walk) > 0);
  tutor_set_stopped (tutor, TRUE);
  wait_for_rest (tutor);
  go_to (tutor, ALL_STEPS);

  guint64 steps = count_steps (tutor);

  g_assert_cmpuint (walk_get_step (tutor->walk), ==, steps - 1);
  tutor_set_stopped (tutor, FALSE);
  wait_until (tutor->walk->status.progress.counters.steps > steps);
  g_assert_cmpuint (walk_get_step (tutor->walk), ==, steps - 1);
}

static void
test_limits (void)
{
  g_autoptr (Tutor) slow = open_tab (data_open (ENDLESS), "textbook longest-overlap");
  g_autoptr (Tutor) large = open_tab (data_open ("hard/rewrite/flip-11.in"), "textbook");

  tutor_set_limits (slow, (Limits){ .seconds = 0.05 });
  tutor_set_limits (large, (Limits){ .max_memory = MEBIBYTE });
  wait_for_rest (slow);
  g_assert_cmpint (slow->sides.loss->state, ==, LOSS_UNKNOWN);
  go_to (slow, count_steps (slow) / 2);
  g_assert_cmpuint (walk_get_step (slow->walk), ==, count_steps (slow) / 2);
  wait_for_rest (large);
  g_assert_cmpint (large->walk->status.progress.outcome, ==, OUTCOME_OUT_OF_MEMORY);
  go_to (large, ALL_STEPS);
  g_assert_cmpuint (walk_get_step (large->walk), ==, count_steps (large) - 1);
}

static void
test_hidden_tab_rests (void)
{
  g_autoptr (Tutor) tutor = open_tab (data_open (ENDLESS), "textbook");

  tutor_set_visible (tutor, FALSE);
  wait_for_rest (tutor);

  guint64 steps = count_steps (tutor);

  tutor_set_visible (tutor, TRUE);
  g_assert_false (tutor_is_idle (tutor));
  wait_until (count_steps (tutor) > steps);
}

/* The editor takes any text, whatever a file or a key file could hold. */
static void
test_any_text_is_kept (void)
{
  g_autofree char *huge = g_strnfill (MEBIBYTE + 1, 'x');
  const char *texts[] = { "", " \tx\r\r\n ", "[Search Tutor]\nFormat=9\n", "\ufeff\u2028#;", huge };
  g_autoptr (Tutor) tutor = open_example (puzzle_find ("mayan"));

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      tutor_set_text (tutor, texts[i], FALSE);
      tutor_undo (tutor);
      tutor_redo (tutor);

      g_autofree char *data = draft_write (tutor->draft);
      g_autoptr (Draft) kept = draft_read (data, tutor->setup->puzzle);

      g_assert_true (g_str_equal (tutor->draft->typed, texts[i]));
      g_assert_true (g_str_equal (kept->typed, texts[i]));
    }
}

static void
race (Tutor *tutor)
{
  tutor_set_speed (tutor, N_SPEEDS - 1);
  tutor_set_playing (tutor, TRUE);
  g_assert_nonnull (cursor_get_goal (tutor->walk->cursor));
}

/* At full speed the cursor heads for the end, and must not go on once the playing has stopped. */
static void
test_every_pause_halts (void)
{
  g_autoptr (Tutor) tutor = open_tab (data_open (ENDLESS), "textbook");

  race (tutor);
  tutor_set_visible (tutor, FALSE);
  tutor_set_visible (tutor, TRUE);
  g_assert_null (cursor_get_goal (tutor->walk->cursor));
  race (tutor);
  tutor_set_mode (tutor, MODE_HAND);
  g_assert_null (cursor_get_goal (tutor->walk->cursor));
  race (tutor);
  tutor_toggle_ghost (tutor);
  g_assert_null (cursor_get_goal (tutor->walk->cursor));
}

static void
test_hidden_tab_compares_nothing (void)
{
  g_autoptr (Tutor) tutor = open_tab (data_open ("hard/alphametic/n26-worst.in"), "none");

  tutor_set_mode (tutor, MODE_COMPARE);
  tutor_set_visible (tutor, FALSE);
  g_assert_null (tutor->sides.comparison);
  tutor_set_visible (tutor, TRUE);
  g_assert_nonnull (tutor->sides.comparison);
}

static void
test_fixed_setup (void)
{
  const Puzzle *puzzle = puzzle_find ("mayan");
  g_autoptr (Document) document = document_from_text (puzzle->examples->text, puzzle, NULL, NULL);
  g_autoptr (Setup) setup = document_get_setup (document, 0);
  g_autoptr (Tutor) tutor = tutor_new_fixed (setup, NULL, (Limits){ 0 });

  tutor_set_visible (tutor, TRUE);
  finish_work (tutor);
  tutor_advance (tutor);
  arrive (tutor);
  tutor_undo (tutor);
  g_assert_null (tutor->draft);
  g_assert_cmpint (tutor_add_bookmark (tutor), ==, NO_BOOKMARK);
  tutor_set_limits (tutor, (Limits){ 0 });
  finish_work (tutor);
  g_assert_cmpuint (walk_get_step (tutor->walk), ==, 1);
  tutor_set_setup (tutor, setup);
  finish_work (tutor);
  g_assert_cmpuint (walk_get_step (tutor->walk), ==, 0);
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/tutor/switch-keeps-the-place", test_switch_keeps_the_place);
  g_test_add_func ("/tutor/questions", test_questions);
  g_test_add_func ("/tutor/lessons", test_lessons);
  g_test_add_func ("/tutor/by-hand", test_by_hand);
  g_test_add_func ("/tutor/hand-in-search", test_hand_in_search);
  g_test_add_func ("/tutor/hand-meets-a-cut", test_hand_meets_a_cut);
  g_test_add_func ("/tutor/look-up", test_look_up);
  g_test_add_func ("/tutor/stop-and-continue", test_stop_and_continue);
  g_test_add_func ("/tutor/limits", test_limits);
  g_test_add_func ("/tutor/hidden-tab-rests", test_hidden_tab_rests);
  g_test_add_func ("/tutor/any-text-is-kept", test_any_text_is_kept);
  g_test_add_func ("/tutor/every-pause-halts", test_every_pause_halts);
  g_test_add_func ("/tutor/fixed-problem", test_fixed_setup);
  g_test_add_func ("/tutor/hidden-tab-compares-nothing", test_hidden_tab_compares_nothing);
  return g_test_run ();
}
