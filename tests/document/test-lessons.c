/* The lessons that ship, checked against the solver. */
#include "document/bookmarks.h"
#include "document/keys.h"
#include "document/lessons.h"
#include "puzzles/moment.h"
#include "support/facts.h"
#include "support/support.h"

#include <string.h>

#define N_LESSONS 31
#define MOST_PRESSES 60
#define LONGEST_NOTE 200

static const char *const languages[] = { "zh_CN", "zh_TW" };

static char *
name_group (int bookmark)
{
  return g_strdup_printf ("Bookmark %d", bookmark + 1);
}

/* The numbers that the facts of a bookmark come to, with spaces between. */
static char *
compute_facts (const Document *lesson, int bookmark)
{
  g_autofree char *group = name_group (bookmark);
  g_auto (GStrv) facts = g_key_file_get_string_list (lesson->keys, group, "Facts", NULL, NULL);
  GString *numbers = g_string_new (NULL);

  for (guint i = 0; facts != NULL && facts[i] != NULL; i++)
    {
      g_autofree char *number = compute_fact (lesson, bookmark, facts[i]);

      g_string_append_printf (numbers, "%s%s", i > 0 ? " " : "", number);
    }
  return g_string_free (numbers, FALSE);
}

static char *
join_numbers (const char *text)
{
  g_autoptr (GPtrArray) numbers = list_numbers (text);

  return g_strjoinv (" ", (GStrv) numbers->pdata);
}

static int
compare_strings (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

/* A translation may put the numbers in another order. */
static char *
join_sorted_numbers (const char *text)
{
  g_autoptr (GPtrArray) numbers = list_numbers (text);

  g_ptr_array_sort (numbers, compare_strings);
  return g_strjoinv (" ", (GStrv) numbers->pdata);
}

/* @language is NULL for English, which never stands in for a missing translation here. */
static char *
get_text (const Document *lesson, const char *group, const char *key, const char *language)
{
  g_autofree char *name =
    language != NULL ? g_strdup_printf ("%s[%s]", key, language) : g_strdup (key);
  g_autoptr (GError) error = NULL;
  char *text = g_key_file_get_string (lesson->keys, group, name, &error);

  g_assert_no_error (error);
  g_assert_cmpstr (text, !=, "");
  g_assert_null (strchr (text, '\n'));
  g_assert_cmpint (g_utf8_strlen (text, -1), <=, LONGEST_NOTE);
  if (g_str_equal (key, "Note") && g_regex_match_simple (" [=+×−<>≤≥÷] ", text, 0, 0))
    g_test_fail_printf ("%s: a formula in %s needs no-break spaces", group, name);
  return text;
}

static Document *
open_lesson (const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) warnings = g_ptr_array_new ();
  g_autofree char *text = file_read (path);
  Document *lesson = document_from_text (text, NULL, warnings, &error);

  g_assert_no_error (error);
  g_assert_cmpuint (warnings->len, ==, 0);
  g_assert_cmpint (bookmarks_count (lesson), >, 1);
  return lesson;
}

static void
test_opens_at_first_bookmark (gconstpointer path)
{
  g_autoptr (Document) lesson = open_lesson (path);
  g_auto (SavedPlace) opening = document_get_place (lesson);
  g_auto (SavedPlace) first = bookmarks_get_place (lesson, 0);

  g_assert_true (opening.has_techniques && opening.has_step && opening.has_place);
  g_assert_cmpuint (opening.techniques, ==, first.techniques);
  g_assert_cmpuint (opening.step, ==, 0);
  g_assert_cmpuint (first.step, ==, 0);
  g_assert_cmpstrv (opening.path, first.path);
}

/* Only from the last step does one more press open the next lesson. */
static void
test_ends_at_last_step (gconstpointer path)
{
  g_autoptr (Document) lesson = open_lesson (path);
  g_auto (SavedPlace) last = bookmarks_get_place (lesson, bookmarks_count (lesson) - 1);

  g_assert_cmpint (last.event, ==, EVENT_DONE);
}

static void
check_place (const Document *lesson, int bookmark)
{
  g_auto (SavedPlace) saved = bookmarks_get_place (lesson, bookmark);
  g_autoptr (Setup) setup = document_get_setup_at (lesson, &saved);
  SearchSpec spec = setup_get_spec (setup, (Limits){ 0 });
  g_autoptr (Timeline) timeline = setup_start_timeline (setup, &spec);
  g_autoptr (Cursor) cursor = cursor_new (timeline);

  g_assert_true (saved.has_techniques && saved.has_step && saved.has_place);
  g_assert_true (saved_place_aim (&saved, setup, cursor));
  if (cursor_settle (cursor) != ARRIVAL_EXACT || cursor_get_step (cursor) != saved.step)
    g_test_fail_printf ("Bookmark %d is not at step %" G_GUINT64_FORMAT, bookmark + 1, saved.step);
}

static void
test_places (gconstpointer path)
{
  g_autoptr (Document) lesson = open_lesson (path);

  for (int i = 0; i < bookmarks_count (lesson); i++)
    check_place (lesson, i);
}

static guint64
count_presses_to (const Document *lesson, int bookmark)
{
  g_auto (SavedPlace) from = bookmarks_get_place (lesson, bookmark - 1);
  g_auto (SavedPlace) to = bookmarks_get_place (lesson, bookmark);

  if (bookmarks_get_jump (lesson, bookmark))
    return 1;
  /* A walk goes forward, within one search. */
  g_assert_cmpuint (to.techniques, ==, from.techniques);
  g_assert_true (to.strategy == from.strategy);
  g_assert_cmpuint (to.step, >, from.step);
  return to.step - from.step;
}

static void
test_presses (gconstpointer path)
{
  g_autoptr (Document) lesson = open_lesson (path);
  guint64 presses = 0;

  for (int i = 1; i < bookmarks_count (lesson); i++)
    presses += count_presses_to (lesson, i);
  g_assert_cmpuint (presses, <=, MOST_PRESSES);
}

static void
check_translations (const Document *lesson, const char *group, const char *key)
{
  g_autofree char *english = get_text (lesson, group, key, NULL);
  g_autofree char *expected = join_sorted_numbers (english);

  for (gsize i = 0; i < G_N_ELEMENTS (languages); i++)
    {
      g_autofree char *text = get_text (lesson, group, key, languages[i]);
      g_autofree char *found = join_sorted_numbers (text);

      if (!g_str_equal (found, expected))
        g_test_fail_printf ("%s: %s[%s] has the numbers “%s”, and the English “%s”", group, key,
                            languages[i], found, expected);
    }
}

static void
test_translations (gconstpointer path)
{
  g_autoptr (Document) lesson = open_lesson (path);

  check_translations (lesson, MAIN_GROUP, "Title");
  check_translations (lesson, MAIN_GROUP, "Notes");
  for (int i = 0; i < bookmarks_count (lesson); i++)
    {
      g_autofree char *group = name_group (i);

      check_translations (lesson, group, "Note");
    }
}

/* A count in words would escape the check. "One" is left alone, being mostly a pronoun. */
static gboolean
spells_a_number (const char *text)
{
  return g_regex_match_simple ("\\b(two(?!-way)|three|four|five|six|seven|eight|nine|ten|eleven"
                               "|twelve|\\w+teen|twenty|dozen|hundred|thousand|million)s?\\b",
                               text, G_REGEX_CASELESS, 0);
}

static void
check_numbers (const Document *lesson, const char *group, const char *key, const char *expected)
{
  g_autofree char *text = get_text (lesson, group, key, NULL);
  g_autofree char *found = join_numbers (text);

  if (!g_str_equal (found, expected))
    g_test_fail_printf ("%s: %s says “%s”, and the solver “%s”", group, key, found, expected);
  if (spells_a_number (text))
    g_test_fail_printf ("%s: %s spells a number out", group, key);
}

static void
test_numbers (gconstpointer path)
{
  g_autoptr (Document) lesson = open_lesson (path);

  check_numbers (lesson, MAIN_GROUP, "Title", "");
  check_numbers (lesson, MAIN_GROUP, "Notes", "");
  for (int i = 0; i < bookmarks_count (lesson); i++)
    {
      g_autofree char *group = name_group (i);
      g_autofree char *expected = compute_facts (lesson, i);

      check_numbers (lesson, group, "Note", expected);
    }
}

static void
add_lesson (const char *folder, const char *name)
{
  static const struct
  {
    const char *name;
    GTestDataFunc run;
  } tests[] = {
    { "opens", test_opens_at_first_bookmark },
    { "ends", test_ends_at_last_step },
    { "places", test_places },
    { "presses", test_presses },
    { "translations", test_translations },
    { "numbers", test_numbers },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (tests); i++)
    {
      g_autofree char *test = g_strdup_printf ("/lessons/%s/%s", name, tests[i].name);

      g_test_add_data_func_full (test, g_build_filename (folder, name, NULL), tests[i].run, g_free);
    }
}

static void
add_lessons (void)
{
  g_autofree char *folder = g_build_filename (SOURCE_DIR, "data", "lessons", NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GDir) dir = g_dir_open (folder, 0, &error);
  g_auto (GStrv) ids = lessons_list ();
  int count = 0;

  g_assert_no_error (error);
  g_assert_cmpuint (g_strv_length (ids), ==, N_LESSONS);
  for (const char *name = g_dir_read_name (dir); name != NULL; name = g_dir_read_name (dir))
    if (path_is_puzzle_file (name))
      {
        g_autofree char *id = g_strndup (name, strcspn (name, "."));

        g_assert_true (g_strv_contains ((const char *const *) ids, id));
        add_lesson (folder, name);
        count++;
      }
  g_assert_cmpint (count, ==, N_LESSONS);
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  add_lessons ();
  return g_test_run ();
}
