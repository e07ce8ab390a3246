/* Every view in every format, of words that would break a careless writer. */
#include "document/bookmarks.h"
#include "support/samples.h"
#include "support/support.h"
#include "tools/export.h"
#include "tools/handout.h"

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
      if (export_check (walk->problem->puzzle, view, format, NULL))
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
      g_autoptr (Problem) problem =
        problem_from_text (inputs[i].puzzle, inputs[i].text, "textbook");
      g_autoptr (Walk) walk = walk_new_whole (problem, (Limits){ 0 });
      int expected = problem->puzzle->pictures.graph_dot != NULL ? 11 : 7;

      g_assert_cmpint (export_all (walk, 0), ==, expected);
      g_assert_cmpint (export_all (walk, ALL_STEPS), ==, expected);
    }
}

/* The page tree of cairo's PDF is not compressed before version 1.17. */
static void
assert_pages (const Document *document, int pages)
{
  g_autoptr (Handout) handout = handout_new (document, (Limits){ 0 });
  g_autofree char *count = g_strdup_printf ("/Count %d\n", pages);

  while (handout_work (handout, g_get_monotonic_time () + G_TIME_SPAN_MILLISECOND))
    continue;

  g_autoptr (GBytes) bytes = handout_finish (handout, NULL);
  g_autofree char *pdf =
    g_utf8_make_valid (g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes));

  g_assert_true (g_str_has_prefix (pdf, "%PDF-"));
  if (strstr (pdf, "/ObjStm") == NULL)
    g_assert_nonnull (strstr (pdf, count));
}

static void
test_handouts (void)
{
  g_auto (GStrv) files = data_list ("../../data/lessons", ".puzzle");
  g_autoptr (Document) plain = data_open ("small/mayan/sample.in");

  assert_pages (plain, 1);
  for (char **file = files; *file != NULL; file++)
    {
      g_autoptr (Document) lesson = data_open (*file);

      bookmarks_set_note (lesson, 0, HOSTILE);
      assert_pages (lesson, bookmarks_count (lesson));
    }
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/export/every-view", test_every_view);
  g_test_add_func ("/export/handouts", test_handouts);
  return g_test_run ();
}
