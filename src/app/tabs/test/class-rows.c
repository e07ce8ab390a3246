#include "app/tabs/test/class-rows.h"

#include "app/tabs/test/common.h"
#include "judges/puzzle/puzzle-judge.h"
#include "tools/class-table.h"

#include <glib/gi18n.h>

#define NARROWEST_NAME 8
#define WIDEST_NAME 20
#define PUZZLE_WIDTH 11
#define VERDICT_WIDTH 15
#define CELL_SPACING 10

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
  add_heading (row, _ ("Puzzle"), PUZZLE_WIDTH, "body");
  add_heading (row, _ ("Verdict"), VERDICT_WIDTH, "body");
  add_heading (row, _ ("Reason"), 0, "body");
  return row;
}

GtkWidget *
make_submission_row (const Submission *submission, int name_width)
{
  const TestReport *report = submission->report;
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, CELL_SPACING);
  g_autofree char *finding = report != NULL ? describe_finding (report) : NULL;
  GtkWidget *name = add_cell (row, submission->student, name_width, "heading");

  /* Files of one class tend to differ at their ends. */
  gtk_label_set_ellipsize (GTK_LABEL (name), PANGO_ELLIPSIZE_MIDDLE);
  add_cell (row, report != NULL && report->judge != NULL ? report->judge->title : submission->file,
            report != NULL ? PUZZLE_WIDTH : 0, "dim-label");
  if (report == NULL)
    return row;
  add_cell (row, test_verdict_title (report->verdict), VERDICT_WIDTH,
            verdict_get_style (report->verdict));
  add_cell (row, finding, 0, report->mistakes != 0 ? "heading" : "body");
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
      found = HAS_TECHNIQUE (report->mistakes, tally->mistake) ? i : found;
    }
  return found;
}

GtkWidget *
make_tally_row (const Roster *roster, const Tally *tally)
{
  g_autofree char *text = describe_tally (tally);
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
  GtkWidget *middle = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, CELL_SPACING);
  GtkWidget *show = gtk_button_new_with_label (_ ("Show It"));
  GtkWidget *lesson = make_lesson_button (judge_get_puzzle (tally->judge), tally->mistake);
  GtkWidget *title = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0F, "wrap", TRUE,
                                   "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);
  GtkWidget *share =
    g_object_new (GTK_TYPE_PROGRESS_BAR, "fraction", (double) tally->count / tally->total,
                  "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);

  gtk_widget_add_css_class (title, "heading");
  st_widget_set_label (share, text);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (show), "u", find_example (roster, tally));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (show), "class.show");
  gtk_box_append (GTK_BOX (middle), share);
  gtk_box_append (GTK_BOX (middle), show);
  gtk_box_append (GTK_BOX (row), title);
  gtk_box_append (GTK_BOX (row), middle);
  if (lesson != NULL)
    gtk_box_append (GTK_BOX (row), lesson);
  return g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", row, "activatable", FALSE, "focusable",
                       FALSE, NULL);
}
