/* What a student meets who steps through a whole search. */
#include "puzzles/listing.h"
#include "scenes/style.h"
#include "support/support.h"

#include <string.h>

static Walk *
start_walk (const Setup *setup)
{
  Walk *walk = walk_new_whole (setup, (Limits){ 0 });

  timeline_wait (walk->timeline);
  walk_poll (walk);
  return walk;
}

static Moment
go (Walk *walk, guint64 step)
{
  cursor_go_to_step (walk->cursor, step);
  cursor_settle (walk->cursor);
  return moment_of_search (walk->setup, walk_get_search (walk));
}

static gboolean
ends_loop (const Moment *moment)
{
  return moment->kind == EVENT_CUT && moment_get_technique (moment)->ends_loop;
}

/* The tree shows one such cut under a node, and no move still to try beside it. */
static void
assert_loop_has_ended (Walk *walk, Verdict verdict, guint64 parent)
{
  SceneRequest request = { .width = 3000, .height = 3000, .zoom = 1 };
  int cuts = 0;

  walk_prepare_scene (walk, &request);
  cursor_settle (walk->cursor);

  g_autoptr (Scene) scene = scene_new (&request);

  for (guint i = 1; i < scene->items->len; i++)
    {
      const Item *item = scene_get_item (scene, (int) i);

      if (scene_get_item (scene, item->parent)->node.node != parent)
        continue;
      g_assert_cmpint (item->look, !=, LOOK_UNTRIED);
      cuts += item->look == LOOK_CUT && item->node.verdict == verdict;
    }
  g_assert_cmpint (cuts, ==, 1);
}

static void
test_cut_ends_loop (void)
{
  g_autoptr (Setup) setup = setup_from_text ("sticks", "9\n15 3 2 11 4 1 8 8 8\n", "textbook");
  g_autoptr (Walk) walk = start_walk (setup);
  Moment moment = go (walk, 0);
  guint64 passed_over = 0;

  while (moment.kind != EVENT_DONE)
    {
      guint64 step = walk_get_step (walk);
      guint64 next = walk_get_next_step (walk);
      TreeNode node = search_get_node (walk_get_search (walk));
      gboolean has_ended = ends_loop (&moment);

      if (has_ended)
        assert_loop_has_ended (walk, node.verdict, node.parent);
      moment = go (walk, next);
      if (has_ended)
        {
          g_assert_cmpint (moment.kind, ==, EVENT_BACKTRACK);
          assert_loop_has_ended (walk, node.verdict, node.parent);
        }
      else
        g_assert_cmpuint (next, ==, step + 1);
      g_assert_cmpuint (walk_get_previous_step (walk), ==, step);
      passed_over += next - step - 1;
    }
  g_assert_cmpuint (passed_over, >, 0);
}

static void
assert_names_no_side (const char *text)
{
  if (g_regex_match_simple ("\\bsides?\\b|forward|backward", text, G_REGEX_CASELESS, 0))
    g_test_fail_printf ("A one-way search says: %s", text);
}

static void
test_one_way (void)
{
  g_autoptr (Setup) setup = setup_from_data ("small/rewrite/opening.in", "none");
  g_autoptr (Walk) walk = start_walk (setup);
  g_autoptr (Listing) listing = listing_new (setup);
  g_autofree char *program = listing_format_shown (listing, setup->techniques);

  assert_names_no_side (program);
  for (const CodeLine *line = setup->strategy->code; line->text != NULL; line++)
    if (setup_runs_line (setup, line))
      assert_names_no_side (line->text);
  for (guint64 step = 0; step < walk->status.progress.counters.steps; step++)
    {
      Moment moment = go (walk, step);
      g_autofree char *sentence = moment_explain (&moment);
      g_autoptr (Question) question = question_new (walk);

      assert_names_no_side (sentence);
      for (guint i = 0; question != NULL && i < question->choices->len; i++)
        assert_names_no_side (g_ptr_array_index (question->choices, i));
    }
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/steps/cut-ends-loop", test_cut_ends_loop);
  g_test_add_func ("/steps/one-way", test_one_way);
  return g_test_run ();
}
