#include "support/support.h"

#include "document/storage.h"
#include "platform/sandbox.h"

#include <glib/gstdio.h>
#include <locale.h>
#include <pango/pangocairo.h>
#include <string.h>

void
support_init (int *argc, char ***argv)
{
  g_setenv ("LC_ALL", "C.UTF-8", TRUE);
  g_unsetenv ("LANGUAGE");
  (void) setlocale (LC_ALL, "");
#ifdef G_OS_WIN32
  /* Pango complains of each font that Wine lists but cannot find by its name. So the fonts are
   * listed before complaints become fatal. */
  g_log_set_always_fatal (G_LOG_FATAL_MASK);
  pango_cairo_font_map_get_default ();
  /* Wine has no sandbox, and the programs of the tests are our own. */
  if (sandbox_warning () != NULL)
    sandbox_waive ();
#endif
  g_test_init (argc, argv, NULL);
}

int
support_rounds (int quick)
{
  return g_test_thorough () ? 100 * quick : quick;
}

char *
data_path (const char *relative)
{
  return g_build_filename (SOURCE_DIR, "tests", "data", relative, NULL);
}

char *
file_read (const char *path)
{
  g_autoptr (GError) error = NULL;
  char *text = NULL;

  g_file_get_contents (path, &text, NULL, &error);
  g_assert_no_error (error);
  return text;
}

char *
data_read (const char *relative)
{
  g_autofree char *path = data_path (relative);

  return file_read (path);
}

static void
collect (const char *folder, const char *suffix, GPtrArray *found)
{
  g_autofree char *path = data_path (folder);
  g_autoptr (GDir) dir = g_dir_open (path, 0, NULL);

  for (const char *name; dir != NULL && (name = g_dir_read_name (dir)) != NULL;)
    {
      g_autofree char *child = g_build_path ("/", folder, name, NULL);

      collect (child, suffix, found);
      if (g_str_has_suffix (name, suffix))
        g_ptr_array_add (found, g_steal_pointer (&child));
    }
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

GStrv
data_list (const char *folder, const char *suffix)
{
  GPtrArray *found = g_ptr_array_new ();

  collect (folder, suffix, found);
  g_ptr_array_sort (found, compare_names);
  g_ptr_array_add (found, NULL);
  return (GStrv) g_ptr_array_free (found, FALSE);
}

char *
data_read_answer (const char *relative)
{
  g_autofree char *stem = g_strndup (relative, strlen (relative) - strlen (".in"));
  g_autofree char *name = g_strconcat (stem, ".out", NULL);

  return g_strchomp (data_read (name));
}

Document *
data_open (const char *relative)
{
  g_autofree char *path = data_path (relative);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = storage_read (path, &error);

  g_assert_no_error (error);

  Document *document = document_from_bytes (bytes, (ReadHints){ 0 }, NULL, &error);

  g_assert_no_error (error);
  return document;
}

static TechniqueSet
technique_named (const Puzzle *puzzle, const char *name)
{
  int technique = puzzle_find_technique (puzzle, name);

  if (technique < 0)
    g_error ("%s has no technique “%s”", puzzle->id, name);
  return TECHNIQUE_BIT (technique);
}

TechniqueSet
techniques_named (const Puzzle *puzzle, const char *names)
{
  g_auto (GStrv) words = g_strsplit (names, " ", -1);
  TechniqueSet set = 0;
  Preset preset;

  for (char **word = words; *word != NULL; word++)
    if (preset_from_name (*word, &preset))
      set = puzzle_get_preset (puzzle, preset);
    else if (**word == '-')
      set &= ~technique_named (puzzle, *word + 1);
    else
      set |= technique_named (puzzle, *word);
  return set;
}

Setup *
setup_from_text (const char *puzzle_id, const char *text, const char *names)
{
  const Puzzle *puzzle = puzzle_find (puzzle_id);
  g_autoptr (GError) error = NULL;
  Setup *setup = setup_read (puzzle, text, techniques_named (puzzle, names), NULL, &error);

  if (setup == NULL)
    g_error ("%s, in:\n%s", error->message, text);
  return setup;
}

Setup *
setup_from_data (const char *relative, const char *names)
{
  g_autoptr (Document) document = data_open (relative);

  return document_get_setup (document, techniques_named (document->detection.puzzle, names));
}

char *
setup_find_answer (const Setup *setup)
{
  Solution solution = setup_solve (setup, (Limits){ 0 }, NULL, NULL);

  g_assert_true (outcome_is_finished (solution.outcome));
  return setup_format_answer (setup, &solution);
}

Search *
setup_start_search (const Setup *setup)
{
  SearchSpec spec = setup_get_spec (setup, (Limits){ 0 });

  return search_new (&spec);
}

static void
assert_same_node (TreeNode node, TreeNode expected)
{
  g_assert_cmpuint (node.node, ==, expected.node);
  g_assert_cmpuint (node.parent, ==, expected.parent);
  g_assert_cmpuint (node.step, ==, expected.step);
  g_assert_cmpint (node.verdict, ==, expected.verdict);
}

void
assert_same_step (const Search *search, const Search *expected)
{
  Place place = search_get_place (search);
  Place expected_place = search_get_place (expected);
  Solution best = search_get_answer (search);
  Solution expected_best = search_get_answer (expected);

  g_assert_cmpuint (search_get_step (search), ==, search_get_step (expected));
  g_assert_cmpmem (&search->progress.counters, sizeof (Counters), &expected->progress.counters,
                   sizeof (Counters));
  g_assert_cmpint (place.kind, ==, expected_place.kind);
  g_assert_true (path_equal (&place.path, &expected_place.path));
  g_assert_cmpint (best.score, ==, expected_best.score);
  g_assert_true (path_equal (&best.path, &expected_best.path));
  assert_same_node (search_get_node (search), search_get_node (expected));
}

Scratch
scratch_new (void)
{
  g_autoptr (GError) error = NULL;
  Scratch scratch = { g_dir_make_tmp ("search-tutor-test-XXXXXX", &error) };

  g_assert_no_error (error);
  return scratch;
}

static void
remove_tree (const char *path)
{
  g_autoptr (GDir) dir =
    g_file_test (path, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open (path, 0, NULL);

  for (const char *name; dir != NULL && (name = g_dir_read_name (dir)) != NULL;)
    {
      g_autofree char *child = g_build_filename (path, name, NULL);

      remove_tree (child);
    }
  g_assert_no_errno (g_remove (path));
}

void
scratch_clear (Scratch *scratch)
{
  if (scratch->path != NULL)
    remove_tree (scratch->path);
  g_clear_pointer (&scratch->path, g_free);
}

char *
scratch_path (const Scratch *scratch, const char *name)
{
  return g_build_filename (scratch->path, name, NULL);
}

char *
scratch_write (const Scratch *scratch, const char *name, const char *text)
{
  g_autoptr (GError) error = NULL;
  char *path = scratch_path (scratch, name);
  g_autofree char *folder = g_path_get_dirname (path);

  g_mkdir_with_parents (folder, 0700);
  /* Before GLib 2.78, this way of writing leaves the end of a longer file. */
  g_remove (path);
  g_file_set_contents_full (path, text, -1, G_FILE_SET_CONTENTS_NONE, 0644, &error);
  g_assert_no_error (error);
  return path;
}

char *
text_replace (const char *text, const char *from, const char *to)
{
  g_auto (GStrv) parts = g_strsplit (text, from, -1);

  return g_strjoinv (to, parts);
}

GBytes *
text_encode (const char *text, const char *encoding)
{
  g_autoptr (GError) error = NULL;
  gsize size = 0;
  char *bytes = g_convert (text, -1, encoding, "UTF-8", NULL, &size, &error);

  g_assert_no_error (error);
  return g_bytes_new_take (bytes, size);
}

void
support_assert_contains (const char *where, const char *text, const char *part)
{
  if (text == NULL || strstr (text, part) == NULL)
    g_error ("%s: “%s” is not in “%s”", where, part, text != NULL ? text : "(nothing)");
}

static int
compare_doubles (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

void
sort_doubles (double *values, int count)
{
  qsort (values, count, sizeof *values, compare_doubles);
}
