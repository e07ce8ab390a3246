/* Every view in every format, of words that would break a careless writer. */
#include "document/bookmarks.h"
#include "support/samples.h"
#include "support/support.h"
#include "tools/export.h"
#include "tools/paper/exercises.h"
#include "tools/paper/handout.h"
#include "tools/paper/worksheet.h"

#define TREE_ROOM ((Rect){ 0, 0, 560, 480 })
#define HOSTILE "<b>&\"%s\\"

static const struct
{
  const char *puzzle;
  const char *text;
} inputs[] = {
  { "mayan", MAYAN_SAMPLE },
  { "alphametic", ALPHAMETIC_SAMPLE },
  { "rewrite", "a" HOSTILE " c" HOSTILE "\na b\nb c\n" },
  { "chain", "2\na" HOSTILE "\n\\\"a\na\n" },
};

static void
assert_well_formed (const char *svg)
{
  static const GMarkupParser parser = { NULL };
  g_autoptr (GMarkupParseContext) context = g_markup_parse_context_new (&parser, 0, NULL, NULL);

  assert_contains (svg, "<svg");
  g_assert_true (g_markup_parse_context_parse (context, svg, -1, NULL));
  g_assert_true (g_markup_parse_context_end_parse (context, NULL));
}

/* With its strings taken out, nothing of the words may be left. */
static void
assert_quoted (const char *dot)
{
  g_autoptr (GRegex) string = g_regex_new ("\"([^\"\\\\\\n]|\\\\.)*\"", 0, 0, NULL);
  g_autofree char *rest = g_regex_replace_literal (string, dot, -1, 0, "", 0, NULL);

  g_assert_true (g_str_has_prefix (rest, "digraph"));
  g_assert_true (g_str_has_suffix (rest, "}\n"));
  g_assert_null (strpbrk (rest, "\"\\<&%"));
}

static void
check_export (Walk *walk, ExportView view, ExportFormat format)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = export_step (walk, view, format, &error);

  g_assert_no_error (error);

  g_autofree char *text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));

  if (format == FORMAT_SVG)
    assert_well_formed (text);
  else if (format == FORMAT_DOT)
    assert_quoted (text);
  else
    g_assert_true (g_str_has_prefix (text, format == FORMAT_PDF ? "%PDF-" : "\x89PNG"));
}

static int
export_all (Walk *walk, guint64 step)
{
  int count = 0;

  cursor_go_to_step (walk->cursor, step);
  cursor_settle (walk->cursor);
  for (ExportView view = 0; view < EXPORT_HANDOUT; view++)
    for (ExportFormat format = 0; format <= FORMAT_UNKNOWN; format++)
      if (export_check (walk->setup->puzzle, view, format, NULL))
        {
          check_export (walk, view, format);
          count++;
        }
  return count;
}

static void
test_every_view (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (inputs); i++)
    {
      g_autoptr (Setup) setup = setup_from_text (inputs[i].puzzle, inputs[i].text, "textbook");
      g_autoptr (Walk) walk = walk_new_whole (setup, (Limits){ 0 });
      int expected = setup->puzzle->pictures.graph_dot != NULL ? 14 : 10;

      g_assert_cmpint (export_all (walk, 0), ==, expected);
      g_assert_cmpint (export_all (walk, ALL_STEPS), ==, expected);
    }
}

/* 0 if it cannot be told: from version 1.17, cairo compresses its tree of pages. */
static int
count_pages (GBytes *bytes)
{
  g_autofree char *pdf =
    g_utf8_make_valid (g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes));

  g_assert_true (g_str_has_prefix (pdf, "%PDF-"));
  if (strstr (pdf, "/ObjStm") != NULL)
    return 0;
  return (int) g_ascii_strtoll (strstr (pdf, "/Count ") + strlen ("/Count "), NULL, 10);
}

static void
assert_pages (GBytes *bytes, int least, int most)
{
  if (count_pages (bytes) == 0)
    return;
  g_assert_cmpint (count_pages (bytes), >=, least);
  g_assert_cmpint (count_pages (bytes), <=, most);
}

static void
assert_handout (const Document *document, int least, int most)
{
  g_autoptr (Handout) handout = handout_new (document, (Limits){ 0 });

  while (handout_work (handout, g_get_monotonic_time () + G_TIME_SPAN_MILLISECOND))
    continue;

  g_autoptr (GBytes) bytes = handout_finish (handout, NULL);

  assert_pages (bytes, least, most);
}

static void
test_handouts (void)
{
  g_auto (GStrv) files = data_list ("../../data/lessons", ".puzzle");
  g_autoptr (Document) plain = data_open ("small/mayan/sample.in");

  assert_handout (plain, 1, 1);
  for (char **file = files; *file != NULL; file++)
    {
      g_autoptr (Document) lesson = data_open (*file);
      int pages = (bookmarks_count (lesson) + 3) / 4;

      bookmarks_set_note (lesson, 0, HOSTILE);
      assert_handout (lesson, pages, pages);
    }
}

static void
test_long_note (void)
{
  g_autoptr (Document) document = data_open ("small/mayan/sample.in");
  g_autofree char *marks = g_strnfill (9000, '#');
  g_autofree char *note = text_replace (marks, "#", "long note ");

  document_set_note (document, "Notes", note);
  assert_handout (document, 10, 20);
}

static void
assert_no_giveaway (const Exercise *earlier, const Exercise *later)
{
  g_assert_cmpuint (later->outcome.counters.steps, >, earlier->outcome.counters.steps + 1);
  if (!(EVENT_BIT (earlier->outcome.kind) & NODE_EVENTS) || !exercise_is_pictured (later))
    return;
  for (guint i = 0; i < later->scene->items->len; i++)
    {
      const Item *item = scene_get_item (later->scene, (int) i);

      if (item->look != LOOK_FOLD && item->look != LOOK_UNTRIED)
        g_assert_cmpuint (item->node.node, !=, counters_nodes (&earlier->outcome.counters) - 1);
    }
}

/* The ring is on the node that is asked about, or on the parent of one that is not made yet. */
static void
assert_marks_its_node (const Exercise *exercise)
{
  const Moment *outcome = &exercise->outcome;
  const Item *item = scene_get_item (exercise->scene, exercise->scene->current);
  Path marked = scene_get_path (exercise->scene, item);
  Path meant =
    path_prefix (&outcome->path, outcome->path.length - (outcome->kind != EVENT_BACKTRACK));

  g_assert_true (item->current);
  g_assert_true (path_equal (&marked, &meant));
  g_assert_false (IS_CUT (exercise->shown.verdict));
}

static void
assert_keeps_its_answer (const Exercise *exercise)
{
  if (!setup_stores_states (exercise->shown.setup))
    assert_marks_its_node (exercise);
  if (exercise->outcome.kind == EVENT_EXPAND)
    g_assert_false (exercise_is_pictured (exercise));
}

static gboolean
repeats_its_grandparent (const Moment *moment)
{
  Path above = path_prefix (&moment->path, MAX (moment->path.length - 2, 0));
  g_autofree char *before = setup_label_node (moment->setup, &above);
  g_autofree char *after = setup_label_node (moment->setup, &moment->path);

  return moment->kind == EVENT_DUPLICATE && g_str_equal (before, after);
}

static void
assert_other_question (const Exercise *earlier, const Exercise *later)
{
  if (!setup_stores_states (later->shown.setup)
      && path_equal (&earlier->shown.path, &later->shown.path))
    g_assert_cmpstr (earlier->question->text, !=, later->question->text);
}

static void
check_exercises (const Setup *setup, guint fewest)
{
  g_autoptr (Walk) walk = walk_new_whole (setup, (Limits){ 0 });
  g_autoptr (GPtrArray) exercises = exercises_choose (walk, 7, TREE_ROOM);
  int undoing = 0;

  g_assert_cmpuint (exercises->len, >=, fewest);
  for (guint later = 0; later < exercises->len; later++)
    {
      const Exercise *exercise = exercises->pdata[later];
      Rect tree = exercise_measure_tree (exercise);

      assert_keeps_its_answer (exercise);
      undoing += repeats_its_grandparent (&exercise->outcome);
      if (exercises->len > 3)
        g_assert_true (tree.width <= TREE_ROOM.width && tree.height <= TREE_ROOM.height);
      for (guint earlier = 0; earlier < later; earlier++)
        {
          assert_no_giveaway (exercises->pdata[earlier], exercise);
          assert_other_question (exercises->pdata[earlier], exercise);
        }
    }
  g_assert_cmpint (undoing, <=, 1);
}

static void
test_worksheets (void)
{
  for (guint p = 0; p < puzzle_count (); p++)
    {
      g_autoptr (Document) document =
        document_from_text (puzzle_at (p)->examples->text, puzzle_at (p), NULL, NULL);
      g_autoptr (Setup) setup =
        document_get_setup (document, puzzle_get_preset (puzzle_at (p), PRESET_TEXTBOOK));
      g_autoptr (GBytes) bytes = worksheet_write (document, setup, (Limits){ 0 }, NULL);

      assert_pages (bytes, 2, 5);
      check_exercises (setup, 3);
    }
}

static void
test_worksheets_of_lessons (void)
{
  g_auto (GStrv) files = data_list ("../../data/lessons", ".puzzle");

  for (char **file = files; *file != NULL; file++)
    {
      g_autoptr (Document) lesson = data_open (*file);
      g_auto (SavedPlace) last = bookmarks_get_place (lesson, bookmarks_count (lesson) - 1);
      g_autoptr (Setup) setup = document_get_setup_at (lesson, &last);

      check_exercises (setup, 0);
    }
}

static void
test_nothing_to_ask (void)
{
  g_autoptr (Document) document = data_open ("small/chain/no-first-word.in");
  g_autoptr (Setup) setup = document_get_setup (document, 0);
  g_autoptr (GError) error = NULL;

  g_assert_null (worksheet_write (document, setup, (Limits){ 0 }, &error));
  assert_contains (error->message, "no step to ask about");
}

static void
test_failed_drawing (void)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 1, 1);
  cairo_t *cr = cairo_create (surface);
  g_autoptr (GError) error = NULL;

  cairo_scale (cr, 0, 0);
  export_end_drawing (cr, surface);
  g_assert_null (export_finish (surface, g_byte_array_new (), &error));
  assert_contains (error->message, "this cannot be written: ");
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/export/every-view", test_every_view);
  g_test_add_func ("/export/handouts", test_handouts);
  g_test_add_func ("/export/long-note", test_long_note);
  g_test_add_func ("/export/worksheets", test_worksheets);
  g_test_add_func ("/export/worksheets-of-lessons", test_worksheets_of_lessons);
  g_test_add_func ("/export/nothing-to-ask", test_nothing_to_ask);
  g_test_add_func ("/export/failed-drawing", test_failed_drawing);
  return g_test_run ();
}
