#include "app/tabs/test/class-rows.h"

#include "app/tabs/test/common.h"
#include "judges/puzzle/puzzle-judge.h"
#include "text/format.h"
#include "tools/test-target.h"

#include <glib/gi18n.h>

#define NARROWEST_NAME 8
#define WIDEST_NAME 20
#define PROBLEM_WIDTH 14
#define VERDICT_WIDTH 15
#define CELL_SPACING 10
#define MOST_REASON_LINES 3
#define MOST_INPUT_LINES 6
#define MOST_INPUT_CHARACTERS 200

/* With a @width of 0 it takes the rest. */
static GtkWidget *
add_cell (GtkWidget *row, const char *text, int width, const char *style)
{
  GtkWidget *label =
    g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0F, "ellipsize", PANGO_ELLIPSIZE_END,
                  "single-line-mode", TRUE, "width-chars", width, "max-width-chars", width,
                  "hexpand", width == 0, "tooltip-text", text, NULL);

  gtk_widget_add_css_class (label, style);
  gtk_box_append (GTK_BOX (row), label);
  return label;
}

/* The end of a reason matters as much as its start, so it wraps. */
static void
add_reason (GtkWidget *row, const char *text, const char *style)
{
  g_object_set (add_cell (row, text, 0, style), "single-line-mode", FALSE, "wrap", TRUE,
                "wrap-mode", PANGO_WRAP_WORD_CHAR, "lines", MOST_REASON_LINES, NULL);
}

int
measure_students (const Roster *roster)
{
  int widest = NARROWEST_NAME;

  for (guint i = 0; i < roster_size (roster); i++)
    widest = MAX (widest, count_columns (roster_get (roster, i)->student));
  return MIN (widest, WIDEST_NAME);
}

/* A cell's width follows the font of its style. An attribute makes it bold and no wider. */
static void
add_heading (GtkWidget *row, const char *text, int width, const char *style)
{
  g_autoptr (PangoAttrList) bold = pango_attr_list_new ();

  pango_attr_list_insert (bold, pango_attr_weight_new (PANGO_WEIGHT_BOLD));
  gtk_label_set_attributes (GTK_LABEL (add_cell (row, text, width, style)), bold);
}

GtkWidget *
make_heading_row (int name_width)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, CELL_SPACING);

  gtk_widget_add_css_class (row, "headings");
  add_heading (row, _ ("Student"), name_width, "heading");
  add_heading (row, _ ("Problem / File"), PROBLEM_WIDTH, "body");
  add_heading (row, _ ("Verdict"), VERDICT_WIDTH, "body");
  add_heading (row, _ ("Reason"), 0, "body");
  return row;
}

static void
add_verdict (GtkWidget *row, const Submission *submission)
{
  const TestReport *report = submission->report;
  g_autofree char *problem =
    report->judge != NULL ? judge_describe (report->judge) : g_strdup (submission->file);
  g_autofree char *finding = describe_finding (report);

  add_cell (row, problem, PROBLEM_WIDTH, "dim-label");
  add_cell (row, test_report_get_title (report), VERDICT_WIDTH, report_get_style (report));
  add_reason (row, finding, report->mistakes != 0 || report->suspect != NULL ? "heading" : "body");
}

static void
add_change (GtkWidget *row, const Submission *submission)
{
  g_autofree char *text = describe_outdated (submission->outdated);

  add_cell (row, submission->file, PROBLEM_WIDTH, "dim-label");
  add_cell (row, _ ("File changed"), VERDICT_WIDTH, "warning");
  add_reason (row, text, "dim-label");
}

GtkWidget *
make_submission_row (const Submission *submission, int name_width)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, CELL_SPACING);
  GtkWidget *name = add_cell (row, submission->student, name_width, "heading");

  /* Files of one class tend to differ at their ends. */
  gtk_label_set_ellipsize (GTK_LABEL (name), PANGO_ELLIPSIZE_MIDDLE);
  gtk_widget_set_tooltip_text (name, submission->name);
  if (submission->report != NULL)
    add_verdict (row, submission);
  else if (submission->outdated != NULL)
    add_change (row, submission);
  else
    add_cell (row, submission->file, 0, "dim-label");
  return row;
}

/* One with no second mistake shows it best. */
static guint
find_example (const Roster *roster, const Tally *tally)
{
  guint found = 0;

  for (guint i = 0; i < roster_size (roster); i++)
    {
      const TestReport *report = roster_get (roster, i)->report;

      if (report == NULL || !judge_is_same (report->judge, tally->judge))
        continue;
      if (report->mistakes == TECHNIQUE_BIT (tally->mistake))
        return i;
      if (HAS_TECHNIQUE (report->mistakes, tally->mistake))
        found = i;
    }
  return found;
}

/* The top of a row: @text, a bar for @share of the class, and a button that shows one program. */
static GtkBox *
start_summary (const char *text, double share, const char *action, guint program)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 6));
  GtkWidget *middle = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, CELL_SPACING);
  GtkWidget *show = gtk_button_new_with_label (_ ("Show It"));
  GtkWidget *bar = g_object_new (GTK_TYPE_PROGRESS_BAR, "fraction", share, "hexpand", TRUE,
                                 "valign", GTK_ALIGN_CENTER, NULL);

  st_widget_set_label (bar, text);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (show), "u", program);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (show), action);
  gtk_box_append (GTK_BOX (middle), bar);
  gtk_box_append (GTK_BOX (middle), show);
  gtk_box_append (box, make_paragraph (text, "heading"));
  gtk_box_append (box, middle);
  return box;
}

static GtkWidget *
finish_summary (GtkBox *box)
{
  return g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable", FALSE, "focusable",
                       FALSE, NULL);
}

GtkWidget *
make_tally_row (const Roster *roster, const Tally *tally)
{
  g_autofree char *text = describe_tally (tally);
  GtkBox *box = start_summary (text, (double) tally->count / tally->total, "class.show",
                               find_example (roster, tally));
  GtkWidget *lesson = make_lesson_button (judge_get_puzzle (tally->judge), tally->mistake);

  if (lesson != NULL)
    gtk_box_append (box, lesson);
  return finish_summary (box);
}

GtkWidget *
make_suspect_row (const Roster *roster, const FailureGroup *group)
{
  g_autofree char *text = describe_suspect_group (group);
  g_autofree char *students = list_students_of_group (roster, group);
  GtkBox *box = start_summary (text, (double) group->members->len / group->total, "class.open",
                               g_array_index (group->members, guint, 0));

  gtk_box_append (box, make_paragraph (students, "dim-label"));
  return finish_summary (box);
}

GtkWidget *
make_group_row (const Roster *roster, const FailureGroup *group)
{
  g_autofree char *text = describe_group (group);
  g_autofree char *students = list_students_of_group (roster, group);
  g_autofree char *opening =
    g_strchomp (format_opening (group->report->input, MOST_INPUT_LINES, MOST_INPUT_CHARACTERS));
  GtkBox *box = start_summary (text, (double) group->members->len / group->total, "class.open",
                               g_array_index (group->members, guint, 0));
  GtkWidget *input = g_object_new (GTK_TYPE_LABEL, "label", opening, "xalign", 0.0F, "ellipsize",
                                   PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL);

  gtk_widget_add_css_class (input, "monospace");
  gtk_box_append (box, input);
  gtk_box_append (box, make_paragraph (students, "dim-label"));
  return finish_summary (box);
}
