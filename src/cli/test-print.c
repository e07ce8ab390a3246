#include "cli/test-print.h"

#include "cli/cli.h"
#include "document/lessons.h"
#include "judges/puzzle/puzzle-judge.h"
#include "text/file-name.h"
#include "tools/class-table.h"

#include <glib/gi18n.h>
#include <math.h>

#define MOST_LINES 24
#define WIDEST_NAME 24
#define VERDICT_WIDTH 16

void
print_report_as_json (const TestReport *report)
{
  const Puzzle *puzzle = test_report_get_puzzle (report);
  g_autoptr (json_t) root = json_object ();
  g_auto (GStrv) names = test_report_list_mistakes (report, FALSE);

  json_add_string (root, "program", report->path);
  json_add_string (root, "puzzle", puzzle != NULL ? puzzle->id : NULL);
  json_add_string (root, "verdict", test_verdict_name (report->verdict));
  json_add_string (root, "input", report->input);
  json_add_string (root, "expected", report->expected);
  json_add_string (root, "output", report->output);

  json_t *mistakes = json_add_array (root, "mistakes");
  g_autofree char *reason = report->verdict == TEST_UNKNOWN_PUZZLE
                              ? g_strjoin (" ", report->reason, _ ("Name it with --puzzle."), NULL)
                              : g_strdup (report->reason);

  for (char **name = names; *name != NULL; name++)
    json_append_string (mistakes, *name);
  json_add_string (root, "reason", reason);
  if (report->line > 0)
    json_add_count (root, "line", report->line);
  else
    json_add_null (root, "line");
  json_add_count (root, "tried", report->tried);
  json_add_number (root, "seconds", round (report->seconds * 1000) / 1000);

  json_t *notes = json_add_array (root, "notes");

  for (guint i = 0; i < report->notes->len; i++)
    json_append_string (notes, report->notes->pdata[i]);
  for (guint i = 0; i < report->untried->len; i++)
    json_append_string (notes, report->untried->pdata[i]);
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
print_block (const char *title, const char *text)
{
  g_autofree char *trimmed = g_strchomp (g_strdup (text));
  g_auto (GStrv) lines = g_strsplit (*trimmed != '\0' ? trimmed : _ ("(nothing)"), "\n", -1);

  print_result ("\n%s\n", title);
  for (int i = 0; lines[i] != NULL && i <= MOST_LINES; i++)
    print_line ("    ", i < MOST_LINES ? lines[i] : "…");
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

  print_plainly (name);
  if (report->line > 0)
    print_result (":%d", report->line);
  print_result (": %s", test_report_get_title (report));
  if (report->judge != NULL)
    print_result (" (%s)", report->judge->title);
  print_line ("\n", report->reason);
  if (report->verdict == TEST_UNKNOWN_PUZZLE)
    print_line ("", _ ("Name it with --puzzle."));
  if (report->input != NULL)
    {
      print_block (_ ("Input"), report->input);
      print_block (_ ("It printed"), report->output);
      print_block (_ ("Right answer"), report->expected);
    }
  print_mistakes (report);
  for (guint i = 0; i < report->notes->len; i++)
    print_line ("\n", report->notes->pdata[i]);
  for (guint i = 0; i < report->untried->len; i++)
    print_line (i == 0 ? "\n" : "", report->untried->pdata[i]);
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
  print_cell (test_verdict_title (submission->report->verdict), VERDICT_WIDTH);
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

void
print_summary (const Roster *roster)
{
  g_autoptr (GArray) tallies = roster_tally (roster);
  g_autofree char *verdicts = describe_verdicts (roster);

  print_line ("\n", verdicts);
  if (roster_count (roster, TEST_UNKNOWN_PUZZLE) > 0)
    print_line ("", _ ("Where the puzzle is unknown, name it with --puzzle."));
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
