/* The lessons that ship, checked against the solver.
 *
 * A bookmark's key "Facts" has one entry for each number in its note, in order, which says where
 * the number comes from:
 *
 *     MEASURE[:N] [at=STEP|at=end] [in=STRATEGY] [+TECHNIQUE]... [-TECHNIQUE]...
 *
 * That is the Nth number, by default the first, of one of the measures below. It is taken at the
 * bookmark's own step and with its techniques, unless the entry says otherwise. So
 * "nodes at=end -color-count" is the size of the whole search without that cut.
 */
#include "document/bookmarks.h"
#include "document/keys.h"
#include "puzzles/moment.h"
#include "support/support.h"

#include <string.h>

#define N_LESSONS 24
#define MOST_PRESSES 60
#define LONGEST_NOTE 200

static const char *const languages[] = { "zh_CN", "zh_TW" };

/* Where a fact is measured. */
typedef struct
{
  TechniqueSet techniques;
  guint64 step;
  const Strategy *strategy;
} Site;

static char *
write_count (guint64 count)
{
  return g_strdup_printf ("%" G_GUINT64_FORMAT, count);
}

static char *
write_counts (const guint64 *counts, int length)
{
  GString *text = g_string_new (NULL);

  for (int i = 0; i < length; i++)
    g_string_append_printf (text, "%" G_GUINT64_FORMAT " ", counts[i]);
  return g_string_free (text, FALSE);
}

static char *
measure_input (const Moment *moment)
{
  return moment->problem->puzzle->text.format (moment->problem->input);
}

static char *
measure_estimate (const Moment *moment)
{
  g_autofree char *formula = NULL;

  return g_strdup_printf ("%.0f", moment->problem->puzzle->estimate (moment->plan, &formula));
}

static char *
measure_answer (const Moment *moment)
{
  return problem_find_answer (moment->problem);
}

static char *
measure_nodes (const Moment *moment)
{
  return write_count (counters_nodes (&moment->counters));
}

static char *
measure_below (const Moment *moment)
{
  return write_count (moment->details.below);
}

static char *
measure_subtree (const Moment *moment)
{
  return write_count (moment->details.below + 1);
}

static char *
measure_left (const Moment *moment)
{
  g_autofree char *answer = problem_find_answer (moment->problem);

  return write_count (g_ascii_strtoull (answer, NULL, 10) - moment->path.length);
}

static char *
measure_depth (const Moment *moment)
{
  return write_count (moment->path.length);
}

static char *
measure_move (const Moment *moment)
{
  g_assert_cmpint (moment->path.length, >, 0);
  return moment->problem->puzzle->move_name (moment->plan, &moment->path);
}

static char *
measure_score (const Moment *moment)
{
  return write_count (problem_get_score (moment->problem, &moment->path));
}

static char *
measure_best (const Moment *moment)
{
  return write_count (moment->solution.score);
}

static char *
measure_rounds (const Moment *moment)
{
  return write_counts (moment->details.rounds, moment->details.n_rounds);
}

static char *
measure_earlier (const Moment *moment)
{
  guint64 nodes = 0;

  for (int i = 0; i + 1 < moment->details.n_rounds; i++)
    nodes += moment->details.rounds[i];
  return write_count (nodes);
}

static char *
measure_queues (const Moment *moment)
{
  return g_strdup_printf ("%u %u", moment->details.queues[SIDE_FORWARD].length,
                          moment->details.queues[SIDE_BACKWARD].length);
}

static char *
measure_cuts (const Moment *moment)
{
  return write_counts (moment->counters.cuts, MAX_TECHNIQUES);
}

static char *
measure_others (const Moment *moment)
{
  guint64 counts[MAX_TECHNIQUES];

  for (int i = 0; i < MAX_TECHNIQUES; i++)
    counts[i] = counters_nodes (&moment->counters) - moment->counters.cuts[i];
  return write_counts (counts, MAX_TECHNIQUES);
}

typedef struct
{
  guint64 nodes[MAX_LEVELS];
  guint64 visited[MAX_LEVELS];
} Levels;

static gboolean
count_by_depth (const Search *search, const Event *event, gpointer data)
{
  Levels *levels = data;

  levels->nodes[event->depth] += (EVENT_BIT (event->kind) & NODE_EVENTS) != 0;
  levels->visited[event->depth] += event->kind == EVENT_VISIT;
  return FALSE;
}

static Levels
count_levels (const Problem *problem)
{
  g_autoptr (Search) search = problem_start_search (problem);
  Levels levels = { 0 };

  search_run (search, ALL_STEPS, count_by_depth, &levels);
  return levels;
}

static char *
measure_levels (const Moment *moment)
{
  Levels levels = count_levels (moment->problem);

  return write_counts (levels.nodes, MAX_LEVELS);
}

static char *
measure_visited (const Moment *moment)
{
  Levels levels = count_levels (moment->problem);

  return write_counts (levels.visited, MAX_LEVELS);
}

static char *
measure_branching (const Moment *moment)
{
  Levels levels = count_levels (moment->problem);
  const guint64 *visited = &levels.visited[moment->path.length];

  return g_strdup_printf ("%.2f", (double) visited[1] / (double) visited[0]);
}

static const struct
{
  const char *name;
  char *(*take) (const Moment *moment);
} measures[] = {
  { "input", measure_input },         /* the puzzle, in the contest format */
  { "estimate", measure_estimate },   /* the size of a search with no cuts */
  { "answer", measure_answer },       /* of the whole search */
  { "nodes", measure_nodes },         /* so far */
  { "levels", measure_levels },       /* of the whole search: the nodes at each depth, from 0 */
  { "visited", measure_visited },     /* those of them that are not cut */
  { "branching", measure_branching }, /* at this node's depth, as the map has it */
  { "cuts", measure_cuts },           /* so far, by each technique in turn */
  { "others", measure_others },       /* for each technique, the nodes so far that it did not cut */
  { "subtree", measure_subtree },     /* at a backtrack, this node and those under it */
  { "left", measure_left },           /* the answer's moves, less those to this node */
  { "below", measure_below },         /* at a backtrack, the nodes under this one */
  { "depth", measure_depth },         /* of this node */
  { "move", measure_move },           /* the one that reached this node */
  { "score", measure_score },         /* of this node */
  { "best", measure_best },           /* the best score so far */
  { "queue", measure_queues },        /* the lengths of the forward queue and the backward one */
  { "rounds", measure_rounds },       /* the nodes of each round of deepening so far */
  { "earlier", measure_earlier },     /* those of all but the latest */
  { "sentence", moment_explain },     /* the step's own */
};

/* The numbers in @text, in order, without the commas between thousands. */
static GPtrArray *
list_numbers (const char *text)
{
  g_autoptr (GRegex) regex = g_regex_new ("-?\\d+(,\\d{3})*(\\.\\d+)?", 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  GPtrArray *numbers = g_ptr_array_new_null_terminated (1, g_free, TRUE);

  for (g_regex_match (regex, text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      g_autofree char *number = g_match_info_fetch (match, 0);
      g_auto (GStrv) groups = g_strsplit (number, ",", -1);

      g_ptr_array_add (numbers, g_strjoinv ("", groups));
    }
  return numbers;
}

static char *
take_measure (const Document *lesson, const char *name, Site site)
{
  g_autoptr (Problem) problem = document_get_problem_at (
    lesson, &(SavedPlace){ .techniques = site.techniques, .strategy = site.strategy });
  g_autoptr (Search) search = problem_start_search (problem);

  search_run (search, site.step == ALL_STEPS ? ALL_STEPS : site.step + 1, NULL, NULL);
  g_assert_true (site.step == ALL_STEPS || search_get_step (search) == site.step);

  Moment moment = moment_of_search (problem, search);

  for (gsize i = 0; i < G_N_ELEMENTS (measures); i++)
    if (g_str_equal (measures[i].name, name))
      return measures[i].take (&moment);
  g_error ("“%s” is no measure", name);
}

static guint64
read_count (const char *text)
{
  g_autoptr (GError) error = NULL;
  guint64 count = 0;

  g_ascii_string_to_unsigned (text, 10, 0, G_MAXUINT32, &count, &error);
  g_assert_no_error (error);
  return count;
}

static void
move_site (Site *site, const Puzzle *puzzle, const char *word)
{
  if (g_str_has_prefix (word, "at="))
    {
      site->step = g_str_equal (word, "at=end") ? ALL_STEPS : read_count (word + strlen ("at="));
      return;
    }
  if (g_str_has_prefix (word, "in="))
    {
      site->strategy = puzzle_find_strategy (puzzle, word + strlen ("in="));
      g_assert_nonnull (site->strategy);
      return;
    }

  int technique = *word == '+' || *word == '-' ? puzzle_find_technique (puzzle, word + 1) : -1;

  if (technique < 0)
    g_error ("“%s” names no step and no technique", word);
  if (*word == '+')
    site->techniques |= TECHNIQUE_BIT (technique);
  else
    site->techniques &= ~TECHNIQUE_BIT (technique);
}

static char *
compute_fact (const Document *lesson, int bookmark, const char *fact)
{
  g_auto (SavedPlace) saved = bookmarks_get_place (lesson, bookmark);
  g_auto (GStrv) words = g_strsplit (*fact != '\0' ? fact : "(empty)", " ", -1);
  g_auto (GStrv) measure = g_strsplit (words[0], ":", 2);
  guint64 nth = measure[1] != NULL ? read_count (measure[1]) : 1;
  Site site = { saved.techniques, saved.step, saved.strategy };

  for (guint i = 1; words[i] != NULL; i++)
    move_site (&site, lesson->detection.puzzle, words[i]);

  g_autofree char *text = take_measure (lesson, measure[0], site);
  g_autoptr (GPtrArray) numbers = list_numbers (text);

  return g_strdup (nth >= 1 && nth <= numbers->len ? numbers->pdata[nth - 1] : "(none)");
}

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
  g_autoptr (Problem) problem = document_get_problem_at (lesson, &saved);
  SearchSpec spec = problem_get_spec (problem, (Limits){ 0 });
  g_autoptr (Timeline) timeline = problem_start_timeline (problem, &spec);
  g_autoptr (Cursor) cursor = cursor_new (timeline);

  g_assert_true (saved.has_techniques && saved.has_step && saved.has_place);
  g_assert_true (saved_place_aim (&saved, problem, cursor));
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
  int count = 0;

  g_assert_no_error (error);
  for (const char *name = g_dir_read_name (dir); name != NULL; name = g_dir_read_name (dir))
    if (path_is_puzzle_file (name))
      {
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
