/* What every puzzle and strategy of the registry must do. Nothing here names one. */
#include "document/saved-place.h"
#include "puzzles/moment.h"
#include "support/support.h"

#include <math.h>
#include <string.h>

#define WIDTH 340
#define HEIGHT 300

/* Painting is slow. The suite paints every step with the preset "textbook", and otherwise the first
 * steps of each kind and a sample of the rest. "-m thorough" paints them all. */
#define PAINTED_OF_A_KIND 2
#define PAINTING_STRIDE 499

typedef struct
{
  const Setup *setup;
  Cursor *cursor;
} Walk;

typedef void (*SetupCheck) (const Setup *setup);

static Setup *
read_back (const Puzzle *puzzle, const char *text)
{
  g_autoptr (GError) error = NULL;
  Setup *setup = setup_read (NULL, text, 0, NULL, &error);

  g_assert_no_error (error);
  g_assert_true (setup->puzzle == puzzle);
  return setup;
}

static void
check_round_trip (const Setup *setup)
{
  g_autofree char *text = setup->puzzle->text.format (setup->input);
  g_autoptr (Setup) again = read_back (setup->puzzle, text);
  g_autofree char *text_again = again->puzzle->text.format (again->input);

  g_assert_cmpstr (text_again, ==, text);
  g_assert_cmpmem (again->input, g_atomic_rc_box_get_size (again->input), setup->input,
                   g_atomic_rc_box_get_size (setup->input));
}

static void
assert_filled_in (const char *sentence)
{
  g_assert_true (g_utf8_validate (sentence, -1, NULL));
  if (!g_ascii_isupper (*sentence) || strchr (".!", sentence[strlen (sentence) - 1]) == NULL
      || strchr (sentence, '%') != NULL || strstr (sentence, "(null)") != NULL
      || strstr (sentence, "“”") != NULL || strstr (sentence, "  ") != NULL)
    g_error ("“%s” is no whole sentence", sentence);
}

static gboolean
is_blank (cairo_surface_t *surface)
{
  double x = 0, y = 0, width = 0, height = 0;

  cairo_recording_surface_ink_extents (surface, &x, &y, &width, &height);
  return width < 20 || height < 10;
}

static void
assert_paints (const View *view, const Moment *moment, double time)
{
  cairo_surface_t *surface = cairo_recording_surface_create (CAIRO_CONTENT_COLOR_ALPHA, NULL);
  cairo_t *cr = cairo_create (surface);
  Canvas canvas;

  canvas_init (&canvas, cr, (Palette){ 0 });
  view->paint (moment, &canvas, (Rect){ 0, 0, WIDTH, HEIGHT }, time);
  canvas_clear (&canvas);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  g_assert_false (is_blank (surface));
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
}

static gboolean
is_to_be_painted (const Setup *setup, const Search *search, const Event *event)
{
  const Counters *counters = &search->progress.counters;
  guint64 so_far =
    event->kind == EVENT_CUT ? counters->cuts[event->verdict] : counters->events[event->kind];

  return g_test_thorough ()
         || setup->techniques == puzzle_get_preset (setup->puzzle, PRESET_TEXTBOOK)
         || so_far <= PAINTED_OF_A_KIND || counters->steps % PAINTING_STRIDE == 0;
}

static gboolean
show_step (const Search *search, const Event *event, gpointer data)
{
  const Setup *setup = data;
  Moment moment = moment_of_search (setup, search);
  g_autofree char *sentence = moment_explain (&moment);

  assert_filled_in (sentence);
  g_assert_cmpint (moment_find_code_line (&moment), >=, 0);
  if (is_to_be_painted (setup, search, event))
    for (const View *view = setup->puzzle->pictures.views; view->paint != NULL; view++)
      assert_paints (view, &moment, search_get_step (search) % 2 == 0 ? 1 : 0.5);
  return FALSE;
}

static void
check_steps (const Setup *setup)
{
  g_autoptr (Search) search = setup_start_search (setup);

  search_run (search, ALL_STEPS, show_step, (gpointer) setup);
  g_assert_cmpint (search->progress.event.kind, ==, EVENT_DONE);
}

static void
assert_arrives (Cursor *cursor, const Search *walker)
{
  g_assert_cmpint (cursor_settle (cursor), ==, ARRIVAL_EXACT);
  assert_same_step (cursor_get_search (cursor), walker);
}

static SavedPlace
save_and_read (const Setup *setup, const Search *search)
{
  g_auto (SavedPlace) saved = saved_place_of_search (setup, search);
  g_autoptr (GKeyFile) keys = g_key_file_new ();

  saved.has_step = FALSE;
  saved_place_write (&saved, keys, "Place", setup->puzzle);
  return saved_place_read (keys, "Place", setup->puzzle, NULL, NULL);
}

static gboolean
seek_step (const Search *search, const Event *event, gpointer data)
{
  const Walk *walk = data;
  Place place = search_get_place (search);
  g_auto (SavedPlace) saved = save_and_read (walk->setup, search);

  cursor_go_to_step (walk->cursor, search_get_step (search));
  assert_arrives (walk->cursor, search);
  cursor_go_to_place (walk->cursor, &place);
  assert_arrives (walk->cursor, search);
  g_assert_true (saved_place_aim (&saved, walk->setup, walk->cursor));
  assert_arrives (walk->cursor, search);
  return FALSE;
}

static void
check_seeking (const Setup *setup)
{
  g_autoptr (Search) search = setup_start_search (setup);
  g_autoptr (Timeline) timeline = setup_start_timeline (setup, &search->spec);
  g_autoptr (Cursor) cursor = cursor_new (timeline);

  timeline_wait (timeline);
  /* Without a trail, every move starts from a checkpoint. */
  cursor_set_trail_length (cursor, 0);
  search_run (search, ALL_STEPS, seek_step, &(Walk){ setup, cursor });
  g_assert_cmpint (search->progress.event.kind, ==, EVENT_DONE);
}

/* Two presets may be the same for a strategy. @done holds the sets that have been checked. */
static void
check_with (const Setup *setup, TechniqueSet techniques, SetupCheck check, GHashTable *done)
{
  g_autoptr (Setup) varied = setup_vary (setup, techniques);
  gboolean is_new = g_hash_table_add (done, GUINT_TO_POINTER (varied->techniques));

  if (is_new)
    check (varied);
}

static void
check_with_presets_and_mistakes (const Setup *setup, SetupCheck check)
{
  const Puzzle *puzzle = setup->puzzle;
  g_autoptr (GHashTable) done = g_hash_table_new (NULL, NULL);

  for (Preset preset = 0; preset < N_PRESETS; preset++)
    check_with (setup, puzzle_get_preset (puzzle, preset), check, done);
  for (int i = 0; i < puzzle->n_techniques; i++)
    if ((puzzle->techniques[i].kind == TECHNIQUE_MISTAKE || puzzle->techniques[i].extra)
        && !HAS_TECHNIQUE (setup->strategy->unused, i))
      check_with (setup, puzzle_get_preset (puzzle, PRESET_TEXTBOOK) | TECHNIQUE_BIT (i), check,
                  done);
}

static void
check_strategies (const Setup *setup, SetupCheck check)
{
  for (const Strategy *each = setup->puzzle->strategies; each->name != NULL; each++)
    {
      g_autoptr (Setup) varied = setup_vary_strategy (setup, each);

      check_with_presets_and_mistakes (varied, check);
    }
}

/* A puzzle that has no files yet is checked on its opening example. */
static void
check_inputs (const Puzzle *puzzle, SetupCheck check)
{
  g_autofree char *folder = g_build_filename ("small", puzzle->id, NULL);
  g_auto (GStrv) inputs = data_list (folder, ".in");
  g_autoptr (Setup) opening = read_back (puzzle, puzzle->examples[0].text);

  check_strategies (opening, check);
  for (char **input = inputs; *input != NULL; input++)
    {
      g_autoptr (Setup) setup = setup_from_data (*input, "none");

      g_test_message ("%s", *input);
      check_strategies (setup, check);
    }
}

static void
test_text (gconstpointer data)
{
  const Puzzle *puzzle = data;

  check_inputs (puzzle, check_round_trip);
  for (const Example *example = puzzle->examples; example->text != NULL; example++)
    {
      g_autoptr (Setup) setup = read_back (puzzle, example->text);
      g_autofree char *formula = NULL;

      check_round_trip (setup);
      g_assert_true (isfinite (puzzle->estimate (setup->plan, &formula)));
      g_assert_cmpstr (formula, >, "");
    }
}

static void
test_steps (gconstpointer puzzle)
{
  check_inputs (puzzle, check_steps);
}

static void
test_seeking (gconstpointer puzzle)
{
  check_inputs (puzzle, check_seeking);
}

static void
test_techniques (gconstpointer data)
{
  const Puzzle *puzzle = data;

  g_assert_cmpint (puzzle->n_techniques, <=, MAX_TECHNIQUES);
  for (int i = 0; i < puzzle->n_techniques; i++)
    {
      const Technique *technique = &puzzle->techniques[i];
      gboolean is_mistake = technique->kind == TECHNIQUE_MISTAKE;

      assert_filled_in (technique->rule);
      assert_filled_in (technique->reason);
      g_assert_cmpint (puzzle_find_technique (puzzle, technique->name), ==, i);
      g_assert_cmpint (technique->counterexample != NULL, ==, is_mistake);
      g_assert_false (is_mistake && (technique->textbook || technique->best));
      g_assert_false (technique->extra && technique->textbook);
    }
}

static void
add_test (const Puzzle *puzzle, const char *name, GTestDataFunc test)
{
  g_autofree char *path = g_strdup_printf ("/conformance/%s/%s", puzzle->id, name);

  g_test_add_data_func (path, puzzle, test);
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  for (guint i = 0; i < puzzle_count (); i++)
    {
      add_test (puzzle_at (i), "techniques", test_techniques);
      add_test (puzzle_at (i), "text", test_text);
      add_test (puzzle_at (i), "steps", test_steps);
      add_test (puzzle_at (i), "seeking", test_seeking);
    }
  return g_test_run ();
}
