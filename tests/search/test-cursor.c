/* Moving the cursor, against a list of all the events of a search. */
#include "search/timeline/cursor.h"
#include "support/support.h"

#define NOWHERE (-1)
#define TRAIL 20

typedef struct
{
  Setup *setup;
  Timeline *timeline;
  Cursor *cursor;
  GArray *events;
} Tour;

static const struct
{
  const char *input;
  const char *techniques;
} searches[] = {
  { "small/mayan/opening.in", "textbook" },
  { "small/mayan/stranded-color.in", "best" },
  { "small/alphametic/sample.in", "textbook" },
  { "small/chain/cannot-win.in", "best" },
  { "small/rewrite/opening.in", "textbook" },
  { "small/rewrite/meet-in-the-middle.in", "letter-count" },
  { "small/rewrite/start-is-target.in", "textbook" },
};

static gboolean
record (const Search *search, const Event *event, gpointer events)
{
  g_array_append_vals (events, event, 1);
  return FALSE;
}

static Tour
tour_new (const char *input, const char *techniques)
{
  Setup *setup = setup_from_data (input, techniques);
  g_autoptr (Search) search = setup_start_search (setup);
  Timeline *timeline = setup_start_timeline (setup, &search->spec);
  GArray *events = g_array_new (FALSE, FALSE, sizeof (Event));

  search_run (search, ALL_STEPS, record, events);
  return (Tour){ setup, timeline, cursor_new (timeline), events };
}

static void
tour_clear (Tour *tour)
{
  cursor_free (tour->cursor);
  timeline_free (tour->timeline);
  setup_unref (tour->setup);
  g_array_unref (tour->events);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Tour, tour_clear)

static const Event *
event_at (const Tour *tour, int step)
{
  return &g_array_index (tour->events, Event, step);
}

static int
last_step (const Tour *tour)
{
  return (int) tour->events->len - 1;
}

static Cursor *
cursor_at (const Tour *tour, int step)
{
  cursor_go_to_step (tour->cursor, step);
  g_assert_cmpint (cursor_settle (tour->cursor), ==, ARRIVAL_EXACT);
  return tour->cursor;
}

static int
find_event (const Tour *tour, int from, int direction, EventSet kinds)
{
  for (int step = from + direction; step >= 0 && step <= last_step (tour); step += direction)
    if (kinds & EVENT_BIT (event_at (tour, step)->kind))
      return step;
  return NOWHERE;
}

static void
check_jump (const Tour *tour, int step, int direction, EventSet kinds)
{
  int expected = find_event (tour, step, direction, kinds);

  (direction > 0 ? cursor_go_to_next : cursor_go_to_previous) (cursor_at (tour, step), kinds);
  g_assert_cmpint (cursor_settle (tour->cursor), ==,
                   expected != NOWHERE ? ARRIVAL_EXACT : ARRIVAL_NEVER);
  g_assert_cmpuint (cursor_get_step (tour->cursor), ==, expected != NOWHERE ? expected : step);
}

static void
check_jumps (const Tour *tour, int step)
{
  for (int direction = -1; direction <= 1; direction += 2)
    {
      check_jump (tour, step, direction, EVENT_BIT (EVENT_CUT));
      check_jump (tour, step, direction, SOLUTION_EVENTS);
    }
}

/* The step after the open node at @depth is cut or left. */
static int
find_end_of_subtree (const Tour *tour, int from, int depth)
{
  for (int step = from; step < last_step (tour); step++)
    if (event_at (tour, step)->depth == depth
        && (event_at (tour, step)->kind == EVENT_CUT
            || event_at (tour, step)->kind == EVENT_BACKTRACK))
      return step + 1;
  return NOWHERE;
}

static void
check_leap (const Tour *tour, int step, void (*leap) (Cursor *cursor), int levels, EventSet kinds)
{
  int expected = !setup_stores_states (tour->setup)
                   ? find_end_of_subtree (tour, step, event_at (tour, step)->depth - levels)
                   : find_event (tour, step, 1, kinds);

  leap (cursor_at (tour, step));
  cursor_settle (tour->cursor);
  g_assert_cmpuint (cursor_get_step (tour->cursor), ==,
                    expected != NOWHERE ? expected : last_step (tour));
}

static void
check_leaps (const Tour *tour, int step)
{
  check_leap (tour, step, cursor_step_over, 0, EVENT_BIT (EVENT_EXPAND) | EVENT_BIT (EVENT_LAYER));
  check_leap (tour, step, cursor_step_out, 1, EVENT_BIT (EVENT_LAYER));
}

static void
check_node (const Tour *tour, int step)
{
  TreeNode node = search_get_node (cursor_get_search (cursor_at (tour, step)));

  if (!(NODE_EVENTS & EVENT_BIT (event_at (tour, step)->kind)))
    return;
  cursor_go_to_node (cursor_at (tour, 0), node.node);
  g_assert_cmpint (cursor_settle (tour->cursor), ==, ARRIVAL_EXACT);
  g_assert_cmpuint (cursor_get_step (tour->cursor), ==, step);
}

static void
assert_trail (const Tour *tour, int step)
{
  const GArray *trail = cursor_get_trail (cursor_at (tour, step));
  guint count = 0;

  for (int earlier = MAX (step - TRAIL, 0); earlier <= step; earlier++)
    if (event_at (tour, earlier)->kind == EVENT_CUT
        || event_at (tour, earlier)->kind == EVENT_BACKTRACK)
      {
        g_assert_cmpuint (count, <, trail->len);
        g_assert_cmpuint (g_array_index (trail, Footprint, count++).step, ==, earlier);
      }
  g_assert_cmpuint (count, ==, trail->len);
}

/* The trail is the same after a step forward and after a jump back. */
static void
check_trail (const Tour *tour, int step)
{
  cursor_set_trail_length (tour->cursor, TRAIL);
  assert_trail (tour, step);
  cursor_at (tour, last_step (tour));
  assert_trail (tour, step);
}

static void
check_every_step (void (*check) (const Tour *tour, int step))
{
  for (gsize i = 0; i < G_N_ELEMENTS (searches); i++)
    {
      g_auto (Tour) tour = tour_new (searches[i].input, searches[i].techniques);

      for (int step = 0; step <= last_step (&tour); step++)
        check (&tour, step);
    }
}

static void
test_jumps (void)
{
  check_every_step (check_jumps);
}

static void
test_leaps (void)
{
  check_every_step (check_leaps);
}

static void
test_nodes (void)
{
  check_every_step (check_node);
}

static void
test_trail (void)
{
  check_every_step (check_trail);
}

static void
test_newer_request_wins (void)
{
  g_auto (Tour) tour = tour_new ("small/mayan/sample.in", "none");

  timeline_wait (tour.timeline);
  cursor_go_to_step (cursor_at (&tour, 7), 5000);
  g_assert_cmpint (cursor_work (tour.cursor, 0), ==, ARRIVAL_NONE);
  g_assert_cmpuint (cursor_get_step (tour.cursor), ==, 7);
  cursor_go_to_step (tour.cursor, 3);
  g_assert_cmpint (cursor_settle (tour.cursor), ==, ARRIVAL_EXACT);
  g_assert_cmpuint (cursor_get_step (tour.cursor), ==, 3);

  cursor_go_to_step (tour.cursor, 5000);
  cursor_halt (tour.cursor);
  g_assert_null (cursor_get_goal (tour.cursor));
  g_assert_cmpint (cursor_settle (tour.cursor), ==, ARRIVAL_NONE);
  g_assert_cmpuint (cursor_get_step (tour.cursor), ==, 3);
}

typedef struct
{
  const Tour *tour;
  GHashTable *reached; /* the paths of its nodes */
  int nearest;
} Switch;

static char *
name_path (const Path *path, int length)
{
  GString *name = g_string_new (side_name (path->side));

  for (int i = 0; i < length; i++)
    g_string_append_printf (name, " %d", path_get (path, i));
  return g_string_free (name, FALSE);
}

static gboolean
note_path (const Search *search, const Event *event, gpointer reached)
{
  Place place = search_get_place (search);

  if (event->kind != EVENT_DONE)
    g_hash_table_add (reached, name_path (&place.path, place.path.length));
  return FALSE;
}

static gboolean
expect_deepest_ancestor (const Search *search, const Event *event, gpointer data)
{
  Switch *change = data;
  Place place = search_get_place (search);
  int length = place.path.length;

  if (event->kind != EVENT_VISIT)
    return FALSE;
  for (;; length--)
    {
      g_autofree char *name = name_path (&place.path, length);

      if (g_hash_table_contains (change->reached, name))
        break;
    }
  cursor_go_to_place (change->tour->cursor, &place);
  g_assert_cmpint (cursor_settle (change->tour->cursor), ==,
                   length == place.path.length ? ARRIVAL_EXACT : ARRIVAL_NEAREST);
  change->nearest += length < place.path.length;

  Place found = search_get_place (cursor_get_search (change->tour->cursor));

  place.path = path_prefix (&place.path, length);
  g_assert_true (path_equal (&found.path, &place.path));
  return FALSE;
}

static void
check_switch (const char *input, const char *before, const char *after)
{
  g_auto (Tour) tour = tour_new (input, after);
  g_autoptr (Setup) old_setup = setup_from_data (input, before);
  g_autoptr (Search) old_search = setup_start_search (old_setup);
  g_autoptr (Search) new_search = setup_start_search (tour.setup);
  g_autoptr (GHashTable) reached = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Switch change = { &tour, reached };

  search_run (new_search, ALL_STEPS, note_path, reached);
  search_run (old_search, ALL_STEPS, expect_deepest_ancestor, &change);
  g_test_message ("%s, from %s to %s", input, before, after);
  g_assert_cmpint (change.nearest, >, 0);
}

/* After a switch of techniques, a place that is gone gives way to its deepest ancestor. */
static void
test_nearest_place (void)
{
  check_switch ("small/mayan/sample.in", "none", "best");
  check_switch ("small/mayan/same-color-trap.in", "textbook same-color-swap", "textbook");
  check_switch ("small/alphametic/opening.in", "right-to-left", "textbook");
  check_switch ("small/chain/cannot-win.in", "none", "best");
  check_switch ("small/rewrite/meet-in-the-middle.in", "none", "textbook");
  check_switch ("small/rewrite/meet-in-the-middle.in", "textbook", "none");
  check_switch ("small/rewrite/eleven-steps.in", "textbook", "best");
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/cursor/next-and-previous", test_jumps);
  g_test_add_func ("/cursor/step-over-and-out", test_leaps);
  g_test_add_func ("/cursor/nodes", test_nodes);
  g_test_add_func ("/cursor/trail", test_trail);
  g_test_add_func ("/cursor/newer-request-wins", test_newer_request_wins);
  g_test_add_func ("/cursor/nearest-place", test_nearest_place);
  return g_test_run ();
}
