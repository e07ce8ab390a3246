#include "support/facts.h"

#include "document/bookmarks.h"
#include "puzzles/moment.h"
#include "support/support.h"

#include <string.h>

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
  return moment->setup->puzzle->text.format (moment->setup->input);
}

static char *
measure_estimate (const Moment *moment)
{
  g_autofree char *formula = NULL;

  return g_strdup_printf ("%.0f", moment->setup->puzzle->estimate (moment->plan, &formula));
}

static char *
measure_answer (const Moment *moment)
{
  return setup_find_answer (moment->setup);
}

static char *
measure_nodes (const Moment *moment)
{
  return write_count (counters_nodes (&moment->counters));
}

static char *
measure_reached (const Moment *moment)
{
  return write_count (moment->counters.events[EVENT_VISIT]);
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
  g_autofree char *answer = setup_find_answer (moment->setup);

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
  return moment->setup->puzzle->move_name (moment->plan, &moment->path);
}

static char *
measure_score (const Moment *moment)
{
  return write_count (setup_get_score (moment->setup, &moment->path));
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

#define MOST_LEVELS 129

typedef struct
{
  guint64 nodes[MOST_LEVELS];
  guint64 visited[MOST_LEVELS];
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
count_levels (const Setup *setup)
{
  g_autoptr (Search) search = setup_start_search (setup);
  Levels levels = { 0 };

  search_run (search, ALL_STEPS, count_by_depth, &levels);
  return levels;
}

static char *
measure_levels (const Moment *moment)
{
  Levels levels = count_levels (moment->setup);

  return write_counts (levels.nodes, MOST_LEVELS);
}

static char *
measure_visited (const Moment *moment)
{
  Levels levels = count_levels (moment->setup);

  return write_counts (levels.visited, MOST_LEVELS);
}

static char *
measure_branching (const Moment *moment)
{
  Levels levels = count_levels (moment->setup);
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
  { "reached", measure_reached },     /* those of them that are not cut */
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

GPtrArray *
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
  g_autoptr (Setup) setup = document_get_setup_at (
    lesson, &(SavedPlace){ .techniques = site.techniques, .strategy = site.strategy });
  g_autoptr (Search) search = setup_start_search (setup);

  search_run (search, site.step == ALL_STEPS ? ALL_STEPS : site.step + 1, NULL, NULL);
  g_assert_true (site.step == ALL_STEPS || search_get_step (search) == site.step);

  Moment moment = moment_of_search (setup, search);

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

char *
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
