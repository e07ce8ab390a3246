#include "tools/failure.h"

#include "document/cases.h"
#include "judges/problem/problem.h"
#include "judges/puzzle/puzzle-judge.h"
#include "programs/testing/compare.h"
#include "text/file-name.h"
#include "tools/loss.h"
#include "tools/output-files.h"

#include <glib/gi18n.h>
#include <string.h>

#define MOST_SECONDS 5

static void
settle (Walk *walk)
{
  cursor_work (walk->cursor, G_MAXINT64);
  while (cursor_get_goal (walk->cursor) != NULL)
    {
      g_usleep (G_TIME_SPAN_MILLISECOND);
      cursor_work (walk->cursor, G_MAXINT64);
    }
  walk_poll (walk);
}

static void
go_to_loss (Walk *walk, Limits limits)
{
  g_autoptr (Loss) loss = loss_new (walk->setup, limits);

  while (loss->state == LOSS_SEARCHING)
    {
      walk_poll (walk);
      loss_poll (loss, walk);
      g_usleep (G_TIME_SPAN_MILLISECOND);
    }
  if (loss->state != LOSS_FOUND)
    return;
  loss_aim (loss, walk);
  settle (walk);
}

static SavedPlace
find_place (const Setup *setup, const TestReport *report)
{
  Limits limits = { .seconds = MOST_SECONDS };
  g_autoptr (Walk) walk = walk_new_whole (setup, limits);

  if (report->mistakes != 0)
    go_to_loss (walk, limits);
  else
    {
      cursor_go_to_step (walk->cursor, ALL_STEPS);
      settle (walk);
    }
  return saved_place_of_search (setup, walk_get_search (walk));
}

static int
count_line_breaks (const char *from, const char *to)
{
  int count = 0;

  for (const char *at = from; at < to; at++)
    count += *at == '\n';
  return count;
}

int
failure_find_case (const TestReport *report, int count)
{
  if (report->judge == NULL || report->output == NULL || report->expected == NULL
      || (report->verdict != TEST_WRONG && report->verdict != TEST_DIFFERS))
    return 0;

  g_autofree char *expected = g_strchomp (g_strdup (report->expected));
  Difference place = locate_difference (report->output, expected, report->judge->comparison);

  if (place.right == NULL || count_line_breaks (expected, strchr (expected, '\0')) != count - 1)
    return 0;
  return count_line_breaks (expected, place.right);
}

/* A problem such as a maze may name a puzzle that can read its inputs. */
static Document *
read_failure (const TestReport *report)
{
  const Puzzle *puzzle = test_report_get_puzzle (report);

  if (puzzle != NULL && report->failed_case != NULL)
    return document_from_text (report->failed_case, puzzle, NULL, NULL);
  if (report->judge == NULL || report->input == NULL
      || problem_get_puzzle_name (report->judge) == NULL)
    return NULL;
  puzzle = puzzle_find (problem_get_puzzle_name (report->judge));
  if (puzzle == NULL)
    return NULL;
  return document_from_text (report->input, puzzle, NULL, NULL);
}

/* The search that behaves like the program, or else the textbook's. */
static TechniqueSet
choose_techniques (const TestReport *report, const Document *document)
{
  if (test_report_get_puzzle (report) != NULL)
    return report->techniques;
  return puzzle_get_preset (document->detection.puzzle, PRESET_TEXTBOOK);
}

Document *
failure_to_document (const TestReport *report)
{
  Document *document = read_failure (report);

  if (document == NULL)
    return NULL;

  g_autofree char *name = file_basename_to_text (report->path);
  g_autofree char *title = g_strdup_printf (_ ("Input for %s"), name);

  document_set_place (
    document,
    &(SavedPlace){ .has_techniques = TRUE, .techniques = choose_techniques (report, document) });
  document_set_note (document, "Title", title);
  if (cases_count (document) > 1)
    cases_choose (document, failure_find_case (report, cases_count (document)));
  return document;
}

static char *
write_at_loss (Document *document, const TestReport *report, const char *path)
{
  g_autoptr (Setup) setup = document_get_setup (document, choose_techniques (report, document));
  g_auto (SavedPlace) place = find_place (setup, report);

  document_set_place (document, &place);
  return document_write (document, path);
}

static gboolean
is_free (const char *stem, const char *const *inputs)
{
  g_autofree char *plain = g_strconcat (stem, ".in", NULL);
  g_autofree char *whole = g_strconcat (stem, ".puzzle", NULL);

  return output_check_is_own (plain, inputs, NULL) && output_check_is_own (whole, inputs, NULL);
}

char *
failure_choose_stem (const Submission *submission, const char *folder, const char *const *inputs,
                     GHashTable *taken)
{
  g_autofree char *task = g_strdup (submission->file);
  g_autofree char *name = NULL;
  char *suffix = strrchr (task, '.');

  if (suffix != NULL)
    *suffix = '\0';
  /* Forty students may each have a mayan.cpp. */
  if (g_str_equal (task, submission->student))
    name = g_strdup (task);
  else
    name = g_strconcat (submission->student, "-", task, NULL);
  g_strdelimit (name, "/\\", '-');

  for (int number = 1;; number++)
    {
      g_autofree char *numbered =
        number == 1 ? g_strdup (name) : g_strdup_printf ("%s-%d", name, number);
      g_autofree char *stem = g_build_filename (folder, numbered, NULL);
      gboolean is_new = g_hash_table_add (taken, g_utf8_casefold (numbered, -1));

      if (is_new && is_free (stem, inputs))
        return g_steal_pointer (&stem);
    }
}

gboolean
failure_save (const TestReport *report, const char *stem, GError **error)
{
  g_autofree char *plain = g_strconcat (stem, ".in", NULL);
  g_autofree char *whole = g_strconcat (stem, ".puzzle", NULL);
  g_autoptr (Document) document = failure_to_document (report);

  if (!output_write (plain, report->input, error))
    return FALSE;
  if (document == NULL)
    return TRUE;

  g_autofree char *text = write_at_loss (document, report, whole);

  return output_write (whole, text, error);
}
