#include "app/tabs/test/verdict-view.h"

#include "app/tabs/test/common.h"
#include "app/widgets/canvas.h"
#include "draw/label.h"
#include "judges/puzzle/puzzle-judge.h"
#include "tools/failure.h"

#include <glib/gi18n.h>

#define CAPTION_HEIGHT 24
#define MOST_LINES 12
#define MOST_NODES 100000

struct _StVerdictView
{
  AdwBin parent_instance;

  GtkLabel *title;
  GtkLabel *details;
  GtkLabel *reason;
  GtkBox *mistakes;
  GtkLabel *notes;
  GtkFlowBox *puzzles;
  GtkWidget *compiler;
  GtkWidget *failure;
  StCanvas *picture;
  GtkLabel *input;
  GtkLabel *output;
  GtkLabel *expected;
  GtkButton *show;
  Setup *setup;
  Solution right;
};

G_DEFINE_FINAL_TYPE (StVerdictView, st_verdict_view, ADW_TYPE_BIN)

static void
paint (gpointer data, Canvas *canvas, Rect area)
{
  const Setup *setup = ST_VERDICT_VIEW (data)->setup;

  if (setup == NULL)
    return;

  const Solution *right = &ST_VERDICT_VIEW (data)->right;
  gboolean shows_end = setup->puzzle->pictures.grows && right->outcome == OUTCOME_SOLVED;
  Moment moment = shows_end ? moment_of_solution (setup, right)
                            : moment_of_node (setup, &(Path){ 0 }, VERDICT_OPEN);

  area = rect_inset (area, 10);
  draw_label (canvas, shows_end ? _ ("Right answer") : _ ("Input"),
              (Point){ area.x, area.y + CAPTION_HEIGHT / 3.0 },
              (Font){ 14, INK_DIM, ALIGN_LEFT, .bold = TRUE });
  area.y += CAPTION_HEIGHT;
  area.height -= CAPTION_HEIGHT;
  setup->puzzle->pictures.views[0].paint (&moment, canvas, area, 1);
}

static void
add_label (GtkBox *box, const char *text, const char *style)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                                   PANGO_WRAP_WORD_CHAR, "xalign", 0.0F, NULL);

  gtk_widget_add_css_class (label, style);
  gtk_box_append (box, label);
}

static void
add_mistake (StVerdictView *self, const Puzzle *puzzle, int index)
{
  const Technique *mistake = &puzzle->techniques[index];
  GtkBox *card = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 4));
  GtkWidget *lesson = make_lesson_button (puzzle, index);
  g_autofree char *heading = g_strdup_printf (_ ("The mistake: %s"), _ (mistake->title));
  /* Translators: a whole sentence that says what a mistake does. */
  g_autofree char *text =
    g_strdup_printf (_ ("It acts as if it were told: “%s”"), _ (mistake->rule));

  gtk_widget_set_css_classes (GTK_WIDGET (card), (const char *[]){ "banner", "mistake", NULL });
  add_label (card, heading, "heading");
  add_label (card, text, "body");
  add_label (card, _ (mistake->reason), "body");
  if (lesson != NULL)
    gtk_box_append (card, lesson);
  gtk_box_append (self->mistakes, GTK_WIDGET (card));
}

static void
set_block (GtkLabel *label, const char *text, guint most_lines)
{
  g_autofree char *trimmed = g_strchomp (g_strdup (text));
  g_auto (GStrv) lines = g_strsplit (trimmed, "\n", (int) most_lines + 1);

  if (g_strv_length (lines) > most_lines)
    {
      g_free (lines[most_lines]);
      lines[most_lines] = g_strdup ("…");
    }
  st_label_take_text (label,
                      *lines != NULL ? g_strjoinv ("\n", lines) : g_strdup (_ ("(nothing)")));
}

static void
show_failure (StVerdictView *self, const TestReport *report)
{
  g_autoptr (Document) document = failure_to_document (report);

  g_clear_pointer (&self->setup, setup_unref);
  st_widget_show_if (self->failure, document != NULL);
  if (document == NULL)
    return;
  self->setup = document_get_setup (document, report->judge->techniques);
  self->right = solve_within (self->setup, MOST_NODES);
  st_canvas_redraw (self->picture);
  set_block (self->input, report->input, G_MAXINT16);
  set_block (self->output, report->output, MOST_LINES);
  set_block (self->expected, report->expected, MOST_LINES);
  gtk_button_set_label (self->show, report->mistakes != 0 ? _ ("_Show Where It Goes Wrong")
                                                          : _ ("_Show the Right Search"));
  st_widget_set_class (self->show, "suggested-action", report->mistakes != 0);
}

static char *
describe_runs (const TestReport *report)
{
  if (report->judge == NULL || report->tried == 0)
    return NULL;
  return g_strdup_printf (ngettext ("%1$s · %2$u input tried · longest run %3$.2f s",
                                    "%1$s · %2$u inputs tried · longest run %3$.2f s",
                                    report->tried),
                          report->judge->title, report->tried, report->seconds);
}

static char *
join_notes (const TestReport *report)
{
  GString *text = g_string_new (NULL);

  if (report->verdict == TEST_PASSED)
    g_string_append (text, _ ("That is no proof: another input may still break it."));
  if (report->verdict == TEST_UNKNOWN_PUZZLE)
    g_string_append (
      text,
      _ ("Which is it? If it is none of these, you can still watch it on an input of your own."));
  for (guint i = 0; i < report->notes->len; i++)
    g_string_append_printf (text, "%s%s", text->len > 0 ? "\n\n" : "",
                            (char *) report->notes->pdata[i]);
  return g_string_free (text, text->len == 0);
}

void
st_verdict_view_show (StVerdictView *self, const TestReport *report)
{
  gtk_label_set_text (self->title, test_report_get_title (report));
  gtk_widget_set_css_classes (
    GTK_WIDGET (self->title),
    (const char *[]){ "title-1",
                      report->is_at_risk ? "warning" : verdict_get_style (report->verdict), NULL });
  st_label_take_text (self->details, describe_runs (report));
  st_label_take_text (self->reason, test_report_describe (report));
  st_label_take_text (self->notes, join_notes (report));
  st_box_remove_all (self->mistakes);
  for (int i = 0; i < MAX_TECHNIQUES; i++)
    if (HAS_TECHNIQUE (report->mistakes, i))
      add_mistake (self, test_report_get_puzzle (report), i);
  st_widget_show_if (self->mistakes, report->mistakes != 0);
  st_widget_show_if (self->puzzles, report->verdict == TEST_UNKNOWN_PUZZLE);
  st_widget_show_if (self->compiler, report->wants_other_compiler);
  show_failure (self, report);
}

static void
st_verdict_view_finalize (GObject *object)
{
  g_clear_pointer (&ST_VERDICT_VIEW (object)->setup, setup_unref);
  G_OBJECT_CLASS (st_verdict_view_parent_class)->finalize (object);
}

static void
st_verdict_view_class_init (StVerdictViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = st_verdict_view_finalize;
  g_type_ensure (ST_TYPE_CANVAS);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH ("verdict-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, StVerdictView, title);
  gtk_widget_class_bind_template_child (widget_class, StVerdictView, details);
  gtk_widget_class_bind_template_child (widget_class, StVerdictView, reason);
  gtk_widget_class_bind_template_child (widget_class, StVerdictView, mistakes);
  gtk_widget_class_bind_template_child (widget_class, StVerdictView, notes);
  gtk_widget_class_bind_template_child (widget_class, StVerdictView, puzzles);
  gtk_widget_class_bind_template_child (widget_class, StVerdictView, compiler);
  gtk_widget_class_bind_template_child (widget_class, StVerdictView, failure);
  gtk_widget_class_bind_template_child (widget_class, StVerdictView, picture);
  gtk_widget_class_bind_template_child (widget_class, StVerdictView, input);
  gtk_widget_class_bind_template_child (widget_class, StVerdictView, output);
  gtk_widget_class_bind_template_child (widget_class, StVerdictView, expected);
  gtk_widget_class_bind_template_child (widget_class, StVerdictView, show);
}

static void
offer_puzzle (StVerdictView *self, const Puzzle *puzzle)
{
  GtkWidget *button = gtk_button_new_with_label (_ (puzzle->title));

  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", puzzle->id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "program.test-as");
  gtk_flow_box_append (self->puzzles, button);
  gtk_widget_set_focusable (gtk_widget_get_parent (button), FALSE);
}

static void
st_verdict_view_init (StVerdictView *self)
{
  static const CanvasHandlers handlers = { paint };

  gtk_widget_init_template (GTK_WIDGET (self));
  st_canvas_connect (self->picture, &handlers, self);
  for (guint i = 0; i < puzzle_count (); i++)
    if (puzzle_at (i)->contests != NULL)
      offer_puzzle (self, puzzle_at (i));
}
