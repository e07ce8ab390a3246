#include "cli/test-print.h"

#include "cli/cli.h"
#include "document/lessons.h"
#include "judges/problem/problem.h"
#include "judges/puzzle/puzzle-judge.h"
#include "programs/edits/kinds.h"
#include "text/file-name.h"
#include "text/format.h"
#include "tools/class-table.h"
#include "tools/passage.h"
#include "tools/test-target.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#define MOST_LINES 24
#define MOST_COLUMNS 72
#define MOST_GROUPS 10
#define WIDEST_NAME 24
#define PROBLEM_WIDTH 10
#define VERDICT_WIDTH 16

/* What to do about a program whose problem was not found. */
static char *
advise_naming (const TestReport *report)
{
  g_autoptr (GString) options = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (report->likely) && report->likely[i] != NULL; i++)
    {
      const Judge *judge = report->likely[i];

      g_string_append_printf (options, "%s%s %s (%s)", i > 0 ? ", " : "",
                              judge_is_problem (judge) ? "--problem" : "--puzzle", judge->id,
                              judge->title);
    }
  if (options->len == 0)
    return g_strdup (_ ("Name it with --puzzle or --problem."));
  /* Translators: up to three options, such as “--puzzle queens (Queens)”. */
  return g_strdup_printf (_ ("Name it with --puzzle or --problem. The likeliest: %s."),
                          options->str);
}

static char *
write_reason (const TestReport *report)
{
  if (report->verdict != TEST_UNKNOWN_PUZZLE)
    return g_strdup (report->reason);

  g_autofree char *advice = advise_naming (report);

  return g_strjoin (" ", report->reason, advice, NULL);
}

static json_t *
suspect_to_json (const SuspectLine *suspect)
{
  if (suspect == NULL)
    return json_null ();

  json_t *object = json_object ();
  json_t *edits = json_array ();

  for (guint i = 0; i < suspect->edits->len; i++)
    {
      const SuspectEdit *edit = suspect_line_get_edit (suspect, i);

      json_array_append_new (edits, json_pack ("{si ss ss ss}", "line", edit->line, "kind",
                                               edit->kind->name, "before", edit->before, "after",
                                               edit->after));
    }
  json_object_set_new (object, "line", json_integer (suspect_line_get_number (suspect)));
  json_object_set_new (object, "fixes", json_integer (suspect->fixes));
  json_object_set_new (object, "failures", json_integer (suspect->failures));
  json_object_set_new (object, "passes", json_integer (suspect->passes));
  json_object_set_new (object, "repaired", json_boolean (suspect->fixes == suspect->failures));
  json_object_set_new (object, "edits", edits);
  return object;
}

void
print_report_as_json (const TestReport *report)
{
  const Puzzle *puzzle = test_report_get_puzzle (report);
  gboolean is_problem = report->judge != NULL && judge_is_problem (report->judge);
  g_autoptr (json_t) root = json_object ();
  g_auto (GStrv) names = test_report_list_mistakes (report, FALSE);

  json_object_set_new (root, "program", json_text (report->path));
  json_object_set_new (root, "puzzle", json_text (puzzle != NULL ? puzzle->id : NULL));
  json_object_set_new (root, "problem", json_text (is_problem ? report->judge->id : NULL));
  json_object_set_new (root, "verdict", json_text (test_verdict_name (report->verdict)));
  json_object_set_new (root, "input", json_text (report->input));
  json_object_set_new (root, "expected", json_text (report->expected));
  json_object_set_new (root, "output", json_text (report->output));

  json_t *mistakes = json_array ();
  g_autofree char *reason = write_reason (report);

  for (char **name = names; *name != NULL; name++)
    json_array_append_new (mistakes, json_text (*name));
  json_object_set_new (root, "mistakes", mistakes);
  json_object_set_new (root, "reason", json_text (reason));
  if (report->line > 0)
    json_object_set_new (root, "line", json_integer (report->line));
  else
    json_object_set_new (root, "line", json_null ());
  json_object_set_new (root, "tried", json_integer (report->tried));
  json_object_set_new (root, "seconds", json_real (round (report->seconds * 1000) / 1000));

  json_t *notes = json_array ();

  for (guint i = 0; i < report->notes->len; i++)
    json_array_append_new (notes, json_text (report->notes->pdata[i]));
  for (guint i = 0; i < report->untried->len; i++)
    json_array_append_new (notes, json_text (report->untried->pdata[i]));
  json_object_set_new (root, "notes", notes);
  json_object_set_new (root, "suspect", suspect_to_json (report->suspect));
  print_json (root);
}

static void
print_line (const char *indent, const char *text)
{
  print_result ("%s", indent);
  print_plainly (text);
  print_result ("\n");
}

static void
print_input (const char *input)
{
  g_autofree char *valid = g_strchomp (g_utf8_make_valid (input, -1));
  g_autofree char *opening = format_opening (*valid != '\0' ? valid : _ ("(nothing)"), MOST_LINES,
                                             MOST_LINES * MOST_COLUMNS);
  g_auto (GStrv) lines = g_strsplit (opening, "\n", -1);

  for (char **line = lines; *line != NULL; line++)
    print_line ("    ", *line);
}

/* Its mark becomes a line of "^" below, if there is more than one value to choose from. */
static void
print_passage (const char *title, const Passage *passage)
{
  gboolean is_marked =
    passage->mark_end > 0 && (passage->mark_start > 0 || passage->text[passage->mark_end] != '\0');
  const char *line = passage->text;

  print_result ("\n%s\n", title);
  if (*line == '\0')
    print_line ("    ", _ ("(nothing)"));
  while (*line != '\0')
    {
      gsize start = line - passage->text;
      gsize length = strcspn (line, "\n");
      g_autofree char *text = g_strndup (line, length);

      print_line ("    ", text);
      if (is_marked && passage->mark_start >= start && passage->mark_start < start + length)
        {
          g_autofree char *before = g_strndup (line, passage->mark_start - start);
          g_autofree char *marked = g_strndup (passage->text + passage->mark_start,
                                               passage->mark_end - passage->mark_start);
          g_autofree char *carets = g_strnfill (count_columns (marked), '^');

          print_result ("    %*s%s\n", count_columns (before), "", carets);
        }
      line += length + (line[length] == '\n');
    }
}

static void
print_failure (const TestReport *report)
{
  g_auto (Passages) passages = passages_of_report (report, MOST_LINES, MOST_COLUMNS);

  print_result ("\n%s\n", _ ("Input"));
  print_input (report->input);
  print_passage (_ ("It printed"), &passages.output);
  print_passage (name_expected_output (report), &passages.expected);
}

static void
print_lesson (const Puzzle *puzzle, int mistake)
{
  g_autofree char *id = lessons_find_mistake (puzzle, mistake);
  g_autoptr (Document) lesson = id != NULL ? lessons_load (id) : NULL;
  g_autofree char *title = lesson != NULL ? document_get_note (lesson, "Title") : NULL;

  if (title == NULL)
    return;
  print_result ("    ");
  print_result (_ ("The lesson “%s” teaches it."), title);
  print_result ("\n");
}

static void
print_mistakes (const TestReport *report)
{
  const Puzzle *puzzle = test_report_get_puzzle (report);

  for (int i = 0; puzzle != NULL && i < MAX_TECHNIQUES; i++)
    {
      if (!HAS_TECHNIQUE (report->mistakes, i))
        continue;

      const Technique *mistake = &puzzle->techniques[i];

      print_result ("\n");
      print_result (_ ("On every input it answers as if it made the mistake “%1$s” (%2$s)."),
                    _ (mistake->title), mistake->name);
      print_result ("\n    %s\n    %s\n", _ (mistake->rule), _ (mistake->reason));
      print_lesson (puzzle, i);
    }
}

void
print_report_in_full (const TestReport *report)
{
  g_autofree char *name = file_name_to_text (report->path);
  g_autofree char *title = report->judge != NULL ? judge_describe (report->judge) : NULL;
  g_autofree char *reason = write_reason (report);

  print_plainly (name);
  if (report->line > 0)
    print_result (":%d", report->line);
  print_result (": %s", test_report_get_title (report));
  if (title != NULL)
    {
      print_result (" (");
      print_plainly (title);
      print_result (")");
    }
  print_line ("\n", reason);
  if (report->input != NULL)
    print_failure (report);
  print_mistakes (report);
  for (guint i = 0; i < report->notes->len; i++)
    print_line ("\n", report->notes->pdata[i]);
  for (guint i = 0; i < report->untried->len; i++)
    print_line (i == 0 ? "\n" : "", report->untried->pdata[i]);
}

/* To find the change is the lesson, so it is not printed. */
void
print_suspect (const TestReport *report)
{
  if (report->suspect == NULL)
    return;

  g_autofree char *heading =
    g_strdup_printf (_ ("Look at line %d"), suspect_line_get_number (report->suspect));
  g_autofree char *evidence = suspect_line_describe (report->suspect);

  print_line ("\n", heading);
  print_line ("    ", evidence);
  print_line ("    ", _ ("Try to find the change yourself. With --json, it is shown."));
}

static void
print_cell (const char *text, int width)
{
  int used = print_plainly (text);

  print_result ("%*s", MAX (width - used, 0) + 2, "");
}

void
print_row (const Roster *roster, guint index)
{
  const Submission *submission = roster_get (roster, index);
  const Judge *judge = submission->report->judge;
  g_autofree char *finding = describe_finding (submission->report);
  int students = 0;
  int files = 0;

  for (guint i = 0; i < roster_size (roster); i++)
    {
      students = MAX (students, count_columns (roster_get (roster, i)->student));
      files = MAX (files, count_columns (roster_get (roster, i)->file));
    }
  print_cell (submission->student, MIN (students, WIDEST_NAME));
  print_cell (submission->file, MIN (files, WIDEST_NAME));
  print_cell (judge != NULL ? judge->id : "", PROBLEM_WIDTH);
  print_cell (test_report_get_title (submission->report), VERDICT_WIDTH);
  print_line ("", finding);
}

/* The programs for one puzzle all have the same. */
static void
print_untried (const Roster *roster)
{
  g_autoptr (GHashTable) said = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < roster_size (roster); i++)
    {
      const TestReport *report = roster_get (roster, i)->report;

      for (guint k = 0; report != NULL && k < report->untried->len; k++)
        if (g_hash_table_add (said, report->untried->pdata[k]))
          print_line ("", report->untried->pdata[k]);
    }
}

static void
print_groups (const Roster *roster)
{
  g_autoptr (GArray) groups = roster_group_failures (roster);

  for (guint i = 0; i < MIN (groups->len, MOST_GROUPS); i++)
    {
      const FailureGroup *group = &g_array_index (groups, FailureGroup, i);
      g_autofree char *heading = describe_group (group);
      g_autofree char *students = list_students_of_group (roster, group);

      print_line ("\n", heading);
      print_line ("", students);
      print_input (group->report->input);
    }
}

static void
print_suspect_groups (const Roster *roster)
{
  g_autoptr (GArray) groups = roster_group_suspects (roster);

  for (guint i = 0; i < groups->len; i++)
    {
      const FailureGroup *group = &g_array_index (groups, FailureGroup, i);
      g_autofree char *heading = describe_suspect_group (group);
      g_autofree char *students = list_students_of_group (roster, group);

      print_line ("\n", heading);
      print_line ("", students);
    }
}

void
print_summary (const Roster *roster)
{
  g_autoptr (GArray) tallies = roster_tally (roster);
  g_autofree char *verdicts = describe_verdicts (roster, " · ");

  print_line ("\n", verdicts);
  if (roster_count (roster, TEST_UNKNOWN_PUZZLE) > 0)
    print_line ("", _ ("Where the problem is unknown, name it with --puzzle or --problem."));
  print_untried (roster);
  for (guint i = 0; i < roster->notes->len; i++)
    print_line (i == 0 ? "\n" : "", g_array_index (roster->notes, RosterNote, i).text);
  for (guint i = 0; i < tallies->len; i++)
    {
      const Tally *tally = &g_array_index (tallies, Tally, i);
      g_autofree char *line = describe_tally (tally);

      print_result ("%s%s (%s)\n", i == 0 ? "\n" : "", line,
                    tally->judge->mistakes[tally->mistake].name);
      print_lesson (judge_get_puzzle (tally->judge), tally->mistake);
    }
  print_suspect_groups (roster);
  print_groups (roster);
}

void
print_notes_aside (const Roster *roster)
{
  for (guint i = 0; i < roster->notes->len; i++)
    {
      g_autofree char *text = g_strdup (g_array_index (roster->notes, RosterNote, i).text);

      /* A file's name must not steer the terminal. */
      g_printerr ("search-tutor-cli: %s\n", g_strdelimit (text, "\033\a\b\n\r", ' '));
    }
}

void
print_saved (const char *stem)
{
  g_autofree char *name = file_name_to_text (stem);
  g_autofree char *line = g_strdup_printf (_ ("The input was saved as %s.in."), name);

  print_line ("\n", line);
}
