/* Seeded mutations of both formats. Each is refused with a place, or can be searched, explained,
 * painted and saved. "-m thorough" tries more, and "--seed" others. */
#include "document/bookmarks.h"
#include "puzzles/moment.h"
#include "support/support.h"

#include <string.h>

#define ROUNDS 2500
#define STEPS 60
#define PAINTED_SHARE 12

static const char *const pieces[] = {
  "\n",
  "\r",
  " ",
  "\t",
  ",",
  ";",
  "+",
  "=",
  "-",
  "->",
  " -> ",
  "→",
  "0",
  "1",
  "7",
  "10",
  "26",
  "64",
  "-1",
  "A",
  "a",
  "ab",
  "é",
  "\u0301",
  "语",
  "𝒳",
  "ß",
  "İ",
  "\u200B",
  "\uFEFF",
  "\u3000",
  "：",
  ":",
  "# ",
  "```",
  "```\n",
  "\x1A",
  "\xFF",
  "\xFF\xFE",
  "\xC3",
  "\\",
  "\\n",
  "%s%n",
  "<b>&",
  "[",
  "]",
  "@",
  "input",
  "output\n",
  "输出 #1",
  "Copy\n",
  "\n// ",
  "• ",
  "x",
  "(+",
  "样例\n",
  "Input: ",
  "Sample Input\n",
  "```input1\n",
  "\n## ",
  "\n---\n",
  "Path=",
  "Step=",
  "Event=meet\n",
  "backward;",
  "99999999999999999999",
  "[Bookmark 3]\n",
  "[Search Tutor]\n",
};

static gsize
below (GRand *random, gsize limit)
{
  return g_rand_int (random) % MAX (limit, 1);
}

static void
repeat_part (GString *text, GRand *random, gsize at, gsize length)
{
  g_autoptr (GString) part = g_string_new_len (text->str + at, (gssize) length);

  for (gsize count = below (random, 4) > 0 ? 1 : below (random, 70); count > 0; count--)
    g_string_insert_len (text, (gssize) at, part->str, (gssize) part->len);
}

static void
mutate (GString *text, GRand *random)
{
  gsize at = below (random, text->len);
  gsize length = below (random, MIN (text->len - at, 8) + 1);
  const char *piece = pieces[below (random, G_N_ELEMENTS (pieces))];

  switch (below (random, 8))
    {
    case 0:
      g_string_erase (text, (gssize) at, (gssize) length);
      break;
    case 1:
      repeat_part (text, random, at, length);
      break;
    case 2:
      g_string_insert_c (text, (gssize) at, (char) g_rand_int (random));
      break;
    case 3:
      if (text->len > 0)
        text->str[at] = text->str[below (random, text->len)];
      break;
    case 4:
      if (text->str[at] != '\0')
        g_string_replace (text, (char[]){ text->str[at], '\0' }, piece, 0);
      break;
    default:
      g_string_insert (text, (gssize) at, piece);
    }
}

static void
paint (const Moment *moment)
{
  cairo_surface_t *surface = cairo_recording_surface_create (CAIRO_CONTENT_COLOR_ALPHA, NULL);
  cairo_t *cr = cairo_create (surface);
  Canvas canvas;

  canvas_init (&canvas, cr, (Palette){ 0 });
  for (const View *view = moment->setup->puzzle->pictures.views; view->paint != NULL; view++)
    view->paint (moment, &canvas, (Rect){ 0, 0, 340, 300 }, 1);
  canvas_clear (&canvas);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
}

static gboolean
explain (const Search *search, const Event *event, gpointer setup)
{
  Moment moment = moment_of_search (setup, search);
  g_autofree char *sentence = moment_explain (&moment);

  g_assert_true (g_utf8_validate (sentence, -1, NULL));
  return FALSE;
}

static void
search_a_little (const Document *document, GRand *random)
{
  const Puzzle *puzzle = document->detection.puzzle;
  g_autoptr (Setup) setup =
    document_get_setup (document, below (random, TECHNIQUE_BIT (puzzle->n_techniques)));
  g_autoptr (Search) search = setup_start_search (setup);

  search_run (search, 1 + below (random, STEPS), explain, setup);
  if (below (random, PAINTED_SHARE) == 0)
    {
      Moment moment = moment_of_search (setup, search);

      paint (&moment);
    }
}

/* The search may be endless, so the cursor gets as far as it can within a horizon. */
static void
go_to_bookmark (const Document *document, int index)
{
  g_auto (SavedPlace) saved = bookmarks_get_place (document, index);
  g_autofree char *note = bookmarks_get_note (document, index);
  g_autoptr (Setup) setup = document_get_setup (document, saved.techniques);
  SearchSpec spec = setup_get_spec (setup, (Limits){ 0 });
  g_autoptr (Timeline) timeline = setup_start_timeline (setup, &spec);
  g_autoptr (Cursor) cursor = cursor_new (timeline);

  g_assert_true (g_utf8_validate (note, -1, NULL));
  timeline_set_horizon (timeline, 200);
  timeline_wait (timeline);
  timeline_set_paused (timeline, TRUE);
  saved_place_aim (&saved, setup, cursor);
  g_assert_cmpint (cursor_settle (cursor), !=, ARRIVAL_NONE);
  explain (cursor_get_search (cursor), NULL, setup);
}

static void
assert_saves (const Document *document, const char *path)
{
  g_autofree char *text = document_write (document, path);
  g_autofree char *plain = document_write (document, "plain.in");
  g_autoptr (GError) error = NULL;
  g_autoptr (Document) saved = document_from_text (text, document->detection.puzzle, NULL, &error);
  g_autofree char *again = saved != NULL ? document_write (saved, "plain.in") : NULL;

  if (g_strcmp0 (again, plain) != 0)
    g_error ("%s, saved as\n%s\nis read as\n%s", document->text, text,
             error != NULL ? error->message : again);
}

static void
assert_points_somewhere (gpointer message, gpointer unused)
{
  g_assert_cmpint (text_error_get_span (message).line, >, 0);
  g_assert_cmpint (text_error_get_span (message).column, >, 0);
  g_assert_true (g_utf8_validate (((GError *) message)->message, -1, NULL));
}

static gboolean
try_to_open (const GString *text, GRand *random)
{
  const Puzzle *kind = below (random, 8) == 0 ? puzzle_at (below (random, puzzle_count ())) : NULL;
  g_autoptr (GBytes) bytes = g_bytes_new (text->str, text->len);
  g_autoptr (GPtrArray) warnings = text_warnings_new ();
  g_autoptr (GError) error = NULL;
  g_autoptr (Document) document =
    document_from_bytes (bytes, (ReadHints){ kind }, warnings, &error);

  g_assert_true ((document == NULL) == (error != NULL));
  g_ptr_array_foreach (warnings, assert_points_somewhere, NULL);
  if (document == NULL)
    {
      assert_points_somewhere (error, NULL);
      return FALSE;
    }
  search_a_little (document, random);
  assert_saves (document, "saved.in");
  assert_saves (document, "saved.puzzle");
  if (bookmarks_count (document) > 0)
    go_to_bookmark (document, (int) below (random, bookmarks_count (document)));
  return TRUE;
}

static GString *
read_seed (const char *relative)
{
  g_autofree char *path = data_path (relative);
  g_autofree char *data = NULL;
  gsize size = 0;

  g_assert_true (g_file_get_contents (path, &data, &size, NULL));
  return g_string_new_len (data, (gssize) size);
}

/* Each puzzle has the same share, however few files the tests hold of it. */
static GString *
pick_example (GRand *random)
{
  const Example *examples = puzzle_at (below (random, puzzle_count ()))->examples;
  gsize count = 0;

  while (examples[count].text != NULL)
    count++;
  return g_string_new (examples[below (random, count)].text);
}

static void
test_mutations (gconstpointer suffix)
{
  g_auto (GStrv) seeds = data_list ("", suffix);
  g_autoptr (GRand) random = g_rand_new_with_seed (g_test_thorough () ? g_test_rand_int () : 6);
  int rounds = support_rounds (ROUNDS);
  int accepted = 0;

  for (int round = 0; round < rounds; round++)
    {
      g_autoptr (GString) text = g_str_equal (suffix, ".in") && round % 2 == 0
                                   ? pick_example (random)
                                   : read_seed (seeds[below (random, g_strv_length (seeds))]);

      for (gsize count = 1 + below (random, 3); count > 0; count--)
        mutate (text, random);
      accepted += try_to_open (text, random);
    }
  g_test_message ("%d of %d were accepted", accepted, rounds);
  g_assert_cmpint (accepted, >, rounds / 10);
  g_assert_cmpint (accepted, <, rounds - rounds / 10);
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_data_func ("/fuzz/contest-format", ".in", test_mutations);
  g_test_add_data_func ("/fuzz/puzzle-files", ".puzzle", test_mutations);
  return g_test_run ();
}
