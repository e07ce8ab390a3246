#include "app/dialogs/check-dialog.h"

#include "app/widgets/canvas.h"
#include "platform/background-job.h"
#include "tools/check.h"

#include <glib/gi18n.h>

/* Unless the user has set a limit, a check gives up after this long. */
#define CHECK_SECONDS 20

struct _StCheckDialog
{
  AdwWindow parent_instance;

  GtkTextBuffer *output;
  GtkLabel *verdict;
  GtkBox *culprits;
  StCanvas *canvas;
  Tutor *tutor;
  BackgroundJob *checking;
  Check *check;
};

/* An output that is being checked on another thread. */
typedef struct
{
  Setup *setup;
  char *output;
  Limits limits;
  Check *result;
} Request;

G_DEFINE_FINAL_TYPE (StCheckDialog, st_check_dialog, ADW_TYPE_WINDOW)

static void
paint (gpointer data, Canvas *canvas, Rect area)
{
  StCheckDialog *self = data;
  Moment moment = self->check != NULL
                    ? check_get_moment (self->check)
                    : moment_of_node (self->tutor->setup, &(Path){ 0 }, VERDICT_OPEN);

  self->tutor->setup->puzzle->pictures.views[0].paint (&moment, canvas, rect_inset (area, 10), 1);
}

static void
on_show (GtkWidget *widget, const char *action, GVariant *techniques)
{
  tutor_show_loss (ST_CHECK_DIALOG (widget)->tutor, g_variant_get_uint32 (techniques));
  gtk_window_close (GTK_WINDOW (widget));
}

static void
add_culprit (StCheckDialog *self, int index)
{
  g_autofree char *text = check_describe_culprit (self->check, index);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "label", _ ("Show Where It Loses the Answer"),
                                    "halign", GTK_ALIGN_START, NULL);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u",
                                    self->check->culprits[index].techniques);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "check.show");
  gtk_box_append (self->culprits,
                  g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "xalign", 0.0F, NULL));
  gtk_box_append (self->culprits, button);
}

static void
on_test (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GtkWindow *window = gtk_window_get_transient_for (GTK_WINDOW (widget));

  gtk_window_close (GTK_WINDOW (widget));
  g_action_group_activate_action (G_ACTION_GROUP (window), "open-program", NULL);
}

static void
offer_test (StCheckDialog *self)
{
  const char *text =
    _ ("One output can have many causes. A test of the program itself tells them apart.");

  gtk_box_append (self->culprits,
                  g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "xalign", 0.0F, NULL));
  gtk_box_append (self->culprits,
                  g_object_new (GTK_TYPE_BUTTON, "label", _ ("Test My Program…"), "halign",
                                GTK_ALIGN_START, "action-name", "check.test", NULL));
}

/* Takes @check, which is NULL while there is no result. */
static void
show_check (StCheckDialog *self, Check *check)
{
  g_clear_pointer (&self->check, check_free);
  self->check = check;
  st_box_remove_all (self->culprits);
  for (int i = 0; check != NULL && i < check->n_culprits; i++)
    add_culprit (self, i);
  if (check != NULL && check->judgement.ruling == RULING_WRONG)
    offer_test (self);
  gtk_label_set_text (self->verdict, check != NULL ? check->judgement.reason : _ ("Searching…"));
  st_widget_set_class (self->verdict, "success",
                       check != NULL && check->judgement.ruling == RULING_RIGHT);
  st_widget_set_class (self->verdict, "error",
                       check != NULL && check->judgement.ruling == RULING_WRONG);
  st_canvas_redraw (self->canvas);
}

static void
run_check (gpointer data, GCancellable *cancellable)
{
  Request *request = data;

  request->result = check_output (request->setup, request->output, request->limits, cancellable);
}

static void
show_result (gpointer self, gpointer data)
{
  Request *request = data;

  show_check (self, g_steal_pointer (&request->result));
}

static void
request_free (gpointer data)
{
  Request *request = data;

  setup_unref (request->setup);
  g_free (request->output);
  g_clear_pointer (&request->result, check_free);
  g_free (request);
}

static void
on_check (GtkWidget *widget, const char *action, GVariant *parameter)
{
  static const BackgroundSteps steps = { run_check, show_result, request_free };
  StCheckDialog *self = ST_CHECK_DIALOG (widget);
  Request *request = g_new0 (Request, 1);

  request->setup = setup_ref (self->tutor->setup);
  request->limits = self->tutor->limits;
  if (request->limits.seconds == 0)
    request->limits.seconds = CHECK_SECONDS;
  g_object_get (self->output, "text", &request->output, NULL);
  show_check (self, NULL);
  background_job_start (&self->checking, &steps, request, self);
}

void
st_check_dialog_show (StPage *page)
{
  StCheckDialog *self = g_object_new (ST_TYPE_CHECK_DIALOG, "transient-for",
                                      gtk_widget_get_root (GTK_WIDGET (page)), NULL);

  self->tutor = st_pane_get_tutor (page);
  g_signal_connect_object (page, "destroy", G_CALLBACK (gtk_window_destroy), self,
                           G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (self));
}

static void
st_check_dialog_dispose (GObject *object)
{
  StCheckDialog *self = ST_CHECK_DIALOG (object);

  background_job_drop (&self->checking);
  g_clear_pointer (&self->check, check_free);
  G_OBJECT_CLASS (st_check_dialog_parent_class)->dispose (object);
}

static void
st_check_dialog_class_init (StCheckDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = st_check_dialog_dispose;
  gtk_widget_class_install_action (widget_class, "check.run", NULL, on_check);
  gtk_widget_class_install_action (widget_class, "check.show", "u", on_show);
  gtk_widget_class_install_action (widget_class, "check.test", NULL, on_test);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  g_type_ensure (ST_TYPE_CANVAS);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH ("check-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, StCheckDialog, output);
  gtk_widget_class_bind_template_child (widget_class, StCheckDialog, verdict);
  gtk_widget_class_bind_template_child (widget_class, StCheckDialog, culprits);
  gtk_widget_class_bind_template_child (widget_class, StCheckDialog, canvas);
}

static void
st_check_dialog_init (StCheckDialog *self)
{
  static const CanvasHandlers handlers = { paint };

  gtk_widget_init_template (GTK_WIDGET (self));
  st_canvas_connect (self->canvas, &handlers, self);
}
