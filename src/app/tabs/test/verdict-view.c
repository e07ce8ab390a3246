#include "app/tabs/test/verdict-view.h"

#include "app/tabs/test/common.h"
#include "app/tabs/test/failure-view.h"
#include "app/tabs/test/suspect-view.h"
#include "judges/problem/problem.h"
#include "judges/puzzle/puzzle-judge.h"
#include "tools/test-target.h"

#include <glib/gi18n.h>

struct _StVerdictView
{
  AdwBin parent_instance;

  GtkLabel *title;
  GtkLabel *details;
  GtkLabel *reason;
  GtkWidget *seeking;
  StSuspectView *suspect;
  GtkBox *mistakes;
  GtkLabel *notes;
  GtkFlowBox *likely;
  GtkWidget *compiler;
  GtkWidget *edit;
  StFailureView *failure;
  GtkLabel *task;
};

G_DEFINE_FINAL_TYPE (StVerdictView, st_verdict_view, ADW_TYPE_BIN)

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
  gtk_box_append (card, make_paragraph (heading, "heading"));
  gtk_box_append (card, make_paragraph (text, "body"));
  gtk_box_append (card, make_paragraph (_ (mistake->reason), "body"));
  if (lesson != NULL)
    gtk_box_append (card, lesson);
  gtk_box_append (self->mistakes, GTK_WIDGET (card));
}

static void
show_mistakes (StVerdictView *self, const TestReport *report)
{
  st_box_remove_all (self->mistakes);
  for (int i = 0; i < MAX_TECHNIQUES; i++)
    if (HAS_TECHNIQUE (report->mistakes, i))
      add_mistake (self, test_report_get_puzzle (report), i);
  st_widget_show_if (self->mistakes, report->mistakes != 0);
}

static GtkActionable *
add_offer (StVerdictView *self, const char *label)
{
  GtkWidget *button = gtk_button_new_with_label (label);

  st_button_let_shrink (button);
  gtk_flow_box_append (self->likely, button);
  gtk_widget_set_focusable (gtk_widget_get_parent (button), FALSE);
  return GTK_ACTIONABLE (button);
}

/* The likeliest few, and the way to all the others. */
static void
offer_judges (StVerdictView *self, const TestReport *report)
{
  st_flow_box_remove_all (self->likely);
  st_widget_show_if (self->likely, report->judge == NULL && report->verdict != TEST_NO_BUILD);
  for (gsize i = 0; i < G_N_ELEMENTS (report->likely) && report->likely[i] != NULL; i++)
    {
      g_autofree char *title = judge_describe (report->likely[i]);
      GtkActionable *button = add_offer (self, title);

      gtk_actionable_set_action_target (button, "s", report->likely[i]->id);
      gtk_actionable_set_action_name (button, "program.test-as");
    }
  gtk_actionable_set_action_name (add_offer (self, _ ("Choose from All…")), "test.choose");
}

static char *
describe_runs (const TestReport *report)
{
  if (report->judge == NULL || report->tried == 0)
    return NULL;

  g_autofree char *title = judge_describe (report->judge);

  return g_strdup_printf (ngettext ("%1$s · %2$u input tried · longest run %3$.2f s",
                                    "%1$s · %2$u inputs tried · longest run %3$.2f s",
                                    report->tried),
                          title, report->tried, report->seconds);
}

/* NULL if there are none. */
static char *
join_notes (const TestReport *report)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  for (guint i = 0; i < report->notes->len; i++)
    g_strv_builder_add (builder, report->notes->pdata[i]);
  if (report->verdict == TEST_PASSED)
    g_strv_builder_add (builder, _ ("That is no proof: another input may still break it."));
  if (report->verdict == TEST_UNKNOWN_PUZZLE)
    g_strv_builder_add (
      builder,
      _ ("Which is it? If it is none of these, you can still watch it on an input of your own."));

  g_auto (GStrv) notes = g_strv_builder_end (builder);

  return *notes != NULL ? g_strjoinv ("\n\n", notes) : NULL;
}

/* So that a student notices if it was taken for the wrong problem. */
static char *
describe_task (const TestReport *report)
{
  if (report->judge == NULL || problem_get_summary (report->judge) == NULL)
    return NULL;
  /* Translators: a sentence or two on what a problem asks. */
  return g_strdup_printf (_ ("The task: %s"), problem_get_summary (report->judge));
}

void
st_verdict_view_show (StVerdictView *self, const TestReport *report)
{
  gboolean can_be_confirmed = report->verdict == TEST_DIFFERS && report->judge != NULL
                              && problem_get_folder (report->judge) != NULL;

  gtk_label_set_text (self->title, test_report_get_title (report));
  gtk_widget_set_css_classes (GTK_WIDGET (self->title),
                              (const char *[]){ "title-1", report_get_style (report), NULL });
  st_label_take_text (self->details, describe_runs (report));
  st_label_take_text (self->reason, test_report_describe (report));
  st_label_take_text (self->notes, join_notes (report));
  st_label_take_text (self->task, describe_task (report));
  st_suspect_view_show (self->suspect, report->suspect);
  show_mistakes (self, report);
  offer_judges (self, report);
  st_widget_show_if (self->compiler, report->wants_other_compiler);
  st_widget_show_if (self->edit, can_be_confirmed);
  st_failure_view_show (self->failure, report);
}

void
st_verdict_view_set_seeking (StVerdictView *self, gboolean is_seeking)
{
  st_widget_show_if (self->seeking, is_seeking);
}

static void
st_verdict_view_class_init (StVerdictViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (ST_TYPE_FAILURE_VIEW);
  g_type_ensure (ST_TYPE_SUSPECT_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH ("verdict-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, StVerdictView, title);
  gtk_widget_class_bind_template_child (widget_class, StVerdictView, details);
  gtk_widget_class_bind_template_child (widget_class, StVerdictView, reason);
  gtk_widget_class_bind_template_child (widget_class, StVerdictView, seeking);
  gtk_widget_class_bind_template_child (widget_class, StVerdictView, suspect);
  gtk_widget_class_bind_template_child (widget_class, StVerdictView, mistakes);
  gtk_widget_class_bind_template_child (widget_class, StVerdictView, notes);
  gtk_widget_class_bind_template_child (widget_class, StVerdictView, likely);
  gtk_widget_class_bind_template_child (widget_class, StVerdictView, compiler);
  gtk_widget_class_bind_template_child (widget_class, StVerdictView, edit);
  gtk_widget_class_bind_template_child (widget_class, StVerdictView, failure);
  gtk_widget_class_bind_template_child (widget_class, StVerdictView, task);
}

static void
st_verdict_view_init (StVerdictView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
