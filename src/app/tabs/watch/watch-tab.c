#include "app/tabs/watch/watch-tab.h"

#include "app/tabs/test/compiler-choice.h"
#include "app/tabs/test/test-job.h"
#include "app/tabs/watch/input-box.h"
#include "app/tabs/watch/watch-side.h"
#include "app/widgets/source-view.h"
#include "platform/background-job.h"
#include "watch/view/watched.h"

#include <glib/gi18n.h>

#define GROUP "Watch"

/* A build and a first run. It owns all that its order points to. */
typedef struct
{
  WatchOrder order;
  Watch *watch;
  GError *error;
} Attempt;

struct _StWatchTab
{
  StTab parent_instance;

  GtkStack *stack;
  AdwBin *page_slot;
  StSourceView *source;
  StInputBox *input;
  GtkLabel *message;
  GtkWidget *compiler;
  GtkWidget *function_row;
  GtkEditable *function;
  GtkStack *buttons;
  GtkWidget *back;

  char *path;
  Program *program;
  char *text;     /* of the source, for the screen */
  gboolean asked; /* to run when it is shown */
  guint64 first_step;
  BackgroundJob *attempt;
  StWatchSide *side;
};

G_DEFINE_FINAL_TYPE (StWatchTab, st_watch_tab, ST_TYPE_TAB)

static void
show_message (StWatchTab *self, const char *message)
{
  st_label_take_text (self->message, g_strdup (message));
  st_widget_show_if (self->compiler, FALSE);
}

static void
show_fault (StWatchTab *self, const GError *error)
{
  int line = text_error_get_span (error).line;

  st_label_take_text (self->message, line > 0 && self->program != NULL ? g_strdup_printf (
                                       _ ("Line %1$d: %2$s"), line, error->message)
                                                                       : g_strdup (error->message));
  st_source_view_mark_error (self->source, line);
  st_widget_show_if (self->compiler, build_wants_other_compiler (self->program, error));
  st_widget_show_if (self->function_row, self->program != NULL && error->domain == PROGRAM_ERROR
                                           && error->code == PROGRAM_ERROR_INVALID);
}

/* The student edits it elsewhere, so each run reads it anew. */
static gboolean
load_program (StWatchTab *self)
{
  g_autoptr (GError) error = NULL;

  g_clear_pointer (&self->program, program_free);
  self->program = program_load (self->path, &error);
  if (self->program == NULL)
    {
      show_fault (self, error);
      return FALSE;
    }
  g_free (self->text);
  self->text = program_get_text (self->program);
  st_source_view_set_text (self->source, self->text, self->path);
  return TRUE;
}

static void
show_input (StWatchTab *self)
{
  gtk_stack_set_visible_child_name (self->stack, "input");
  gtk_stack_set_visible_child_name (self->buttons, self->attempt != NULL ? "running" : "ready");
  gtk_widget_set_sensitive (GTK_WIDGET (self->input), self->attempt == NULL);
  st_widget_show_if (self->back, self->side != NULL);
  if (st_tab_get_tutor (ST_TAB (self)) != NULL)
    tutor_set_playing (st_tab_get_tutor (ST_TAB (self)), FALSE);
  st_tab_set_page (ST_TAB (self), NULL);
  if (st_tab_is_shown (ST_TAB (self)))
    st_tab_focus (ST_TAB (self));
}

static void
show_search (StWatchTab *self)
{
  gtk_stack_set_visible_child_name (self->stack, "search");
  st_tab_set_page (ST_TAB (self), ST_PAGE (adw_bin_get_child (self->page_slot)));
  if (st_tab_is_shown (ST_TAB (self)))
    st_tab_focus (ST_TAB (self));
}

static void
drop_search (StWatchTab *self)
{
  if (self->side != NULL)
    st_watch_side_close (g_steal_pointer (&self->side));
}

static void
open_search (StWatchTab *self, Watch *watch)
{
  g_autoptr (Setup) setup = watched_setup_new (watch, FALSE);
  Tutor *tutor = tutor_new_fixed (setup, (Limits){ 0 });

  self->side = st_watch_side_new (self->text, self->path);
  adw_bin_set_child (self->page_slot,
                     GTK_WIDGET (st_page_new_with_side (tutor, GTK_WIDGET (self->side))));
  st_watch_side_follow (self->side, adw_bin_get_child (self->page_slot));
  show_search (self);
  if (self->first_step > 0)
    tutor_go_to_step (tutor, self->first_step);
  self->first_step = 0;
}

static void
attempt_free (gpointer data)
{
  Attempt *attempt = data;

  program_free ((Program *) attempt->order.program);
  g_free ((char *) attempt->order.input);
  g_free ((char *) attempt->order.function);
  g_clear_pointer (&attempt->watch, watch_unref);
  g_clear_error (&attempt->error);
  g_free (attempt);
}

static void
build_and_run (gpointer data, GCancellable *cancellable)
{
  Attempt *attempt = data;

  attempt->watch = watch_new (&attempt->order, cancellable, &attempt->error);
}

static void
on_attempted (gpointer owner, gpointer data)
{
  StWatchTab *self = owner;
  const Attempt *attempt = data;
  Watch *watch = attempt->watch;
  const GError *error = attempt->error;

  if (watch != NULL)
    {
      open_search (self, watch);
      return;
    }
  show_input (self);
  if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    show_fault (self, error);
}

static void
start (gpointer data)
{
  static const BackgroundSteps steps = { build_and_run, on_attempted, attempt_free };
  StWatchTab *self = data;
  Limits limits = st_tab_get_limits (ST_TAB (self));
  g_autofree char *function = g_strstrip (g_strdup (gtk_editable_get_text (self->function)));

  if (self->attempt != NULL)
    return;
  drop_search (self);
  show_message (self, NULL);
  if (load_program (self))
    {
      Attempt *attempt = g_new0 (Attempt, 1);

      attempt->order =
        (WatchOrder){ program_new (self->path, self->program->language, self->program->source),
                      st_input_box_get_text (self->input),
                      *function != '\0' ? g_steal_pointer (&function) : NULL, limits.seconds,
                      limits.max_memory };
      background_job_start (&self->attempt, &steps, attempt, self);
    }
  show_input (self);
  adw_bin_set_child (self->page_slot, NULL);
}

static void
run (StWatchTab *self)
{
  confirm_running (GTK_WIDGET (self), start);
}

static void
on_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  StWatchTab *self = ST_WATCH_TAB (widget);

  if (parameter != NULL)
    gtk_editable_set_text (self->function, g_variant_get_string (parameter, NULL));
  if (g_str_equal (action, "watch.input"))
    show_input (self);
  else if (g_str_equal (action, "watch.back") && self->side != NULL)
    show_search (self);
  else if (g_str_equal (action, "watch.unrestored") && self->side != NULL)
    st_watch_side_go_to_unrestored (self->side);
  else if (g_str_equal (action, "watch.stop") && self->attempt != NULL)
    background_job_cancel (self->attempt);
  else if (g_str_equal (action, "watch.run") || parameter != NULL)
    run (self);
}

static void
on_draft_changed (StWatchTab *self)
{
  st_tab_tell (ST_TAB (self), CHANGE_DRAFT);
}

StTab *
st_watch_tab_new (const char *path, const char *input)
{
  StWatchTab *self = g_object_new (ST_TYPE_WATCH_TAB, NULL);

  self->path = g_canonicalize_filename (path, NULL);
  self->asked = input != NULL;
  st_input_box_set_text (self->input, input != NULL ? input : "");
  return ST_TAB (self);
}

gboolean
st_watch_tab_open_input (StWatchTab *self, GFile *file, GError **error)
{
  self->asked = st_input_box_open (self->input, file, error);
  return self->asked;
}

void
st_watch_tab_aim (StWatchTab *self, const char *function, guint64 step)
{
  gtk_editable_set_text (self->function, function != NULL ? function : "");
  self->first_step = step;
}

gboolean
st_watch_tab_is_running (StWatchTab *self)
{
  return self->attempt != NULL;
}

static void
st_watch_tab_set_shown (StTab *tab, gboolean shown)
{
  StWatchTab *self = ST_WATCH_TAB (tab);
  gboolean asked = self->asked;

  if (!shown)
    return;
  self->asked = FALSE;
  if (asked)
    run (self);
  else if (self->program == NULL)
    load_program (self);
}

static void
st_watch_tab_describe (StTab *tab, TabInfo *info)
{
  g_autofree char *name = g_filename_display_basename (ST_WATCH_TAB (tab)->path);

  info->title = g_strdup_printf (_ ("Watch %s"), name);
}

static char *
st_watch_tab_write_draft (StTab *tab)
{
  StWatchTab *self = ST_WATCH_TAB (tab);
  g_autoptr (GKeyFile) keys = g_key_file_new ();
  g_autofree char *uri = g_filename_to_uri (self->path, NULL, NULL);

  g_key_file_set_string (keys, GROUP, "Program", uri != NULL ? uri : "");
  g_key_file_set_string (keys, GROUP, "Function", gtk_editable_get_text (self->function));
  st_input_box_write_draft (self->input, keys, GROUP);
  return g_key_file_to_data (keys, NULL, NULL);
}

static StTab *
restore (const char *draft)
{
  g_autoptr (GKeyFile) keys = g_key_file_new ();
  g_autofree char *uri = g_key_file_load_from_data (keys, draft, -1, 0, NULL)
                           ? g_key_file_get_string (keys, GROUP, "Program", NULL)
                           : NULL;
  g_autofree char *path = uri != NULL ? g_filename_from_uri (uri, NULL, NULL) : NULL;

  if (path == NULL)
    return NULL;

  StWatchTab *self = ST_WATCH_TAB (st_watch_tab_new (path, NULL));
  g_autofree char *function = g_key_file_get_string (keys, GROUP, "Function", NULL);

  st_watch_tab_aim (self, function, 0);
  st_input_box_read_draft (self->input, keys, GROUP);
  return ST_TAB (self);
}

const TabKind watch_tab_kind = { "watch", st_watch_tab_get_type, restore };

static void
st_watch_tab_close (StTab *tab)
{
  background_job_drop (&ST_WATCH_TAB (tab)->attempt);
  drop_search (ST_WATCH_TAB (tab));
}

static gboolean
st_watch_tab_grab_focus (GtkWidget *widget)
{
  StWatchTab *self = ST_WATCH_TAB (widget);

  if (self->attempt != NULL)
    return gtk_widget_child_focus (GTK_WIDGET (self->buttons), GTK_DIR_TAB_FORWARD);
  return gtk_widget_grab_focus (GTK_WIDGET (self->input));
}

static void
st_watch_tab_dispose (GObject *object)
{
  st_watch_tab_close (ST_TAB (object));
  G_OBJECT_CLASS (st_watch_tab_parent_class)->dispose (object);
}

static void
st_watch_tab_finalize (GObject *object)
{
  StWatchTab *self = ST_WATCH_TAB (object);

  g_clear_pointer (&self->program, program_free);
  g_free (self->text);
  g_free (self->path);
  G_OBJECT_CLASS (st_watch_tab_parent_class)->finalize (object);
}

static void
bind_template (GtkWidgetClass *widget_class)
{
  g_type_ensure (ST_TYPE_INPUT_BOX);
  g_type_ensure (ST_TYPE_SOURCE_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH ("watch-tab.ui"));
  gtk_widget_class_bind_template_child (widget_class, StWatchTab, stack);
  gtk_widget_class_bind_template_child (widget_class, StWatchTab, page_slot);
  gtk_widget_class_bind_template_child (widget_class, StWatchTab, source);
  gtk_widget_class_bind_template_child (widget_class, StWatchTab, input);
  gtk_widget_class_bind_template_child (widget_class, StWatchTab, message);
  gtk_widget_class_bind_template_child (widget_class, StWatchTab, compiler);
  gtk_widget_class_bind_template_child (widget_class, StWatchTab, function_row);
  gtk_widget_class_bind_template_child (widget_class, StWatchTab, function);
  gtk_widget_class_bind_template_child (widget_class, StWatchTab, buttons);
  gtk_widget_class_bind_template_child (widget_class, StWatchTab, back);
  gtk_widget_class_bind_template_callback (widget_class, on_draft_changed);
  gtk_widget_class_bind_template_callback (widget_class, show_message);
  gtk_widget_class_bind_template_callback (widget_class, run);
}

static void
st_watch_tab_class_init (StWatchTabClass *klass)
{
  static const char *const actions[] = { "watch.run", "watch.stop", "watch.input", "watch.back",
                                         "watch.unrestored" };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = st_watch_tab_dispose;
  G_OBJECT_CLASS (klass)->finalize = st_watch_tab_finalize;
  widget_class->grab_focus = st_watch_tab_grab_focus;
  ST_TAB_CLASS (klass)->describe = st_watch_tab_describe;
  ST_TAB_CLASS (klass)->write_draft = st_watch_tab_write_draft;
  ST_TAB_CLASS (klass)->set_shown = st_watch_tab_set_shown;
  ST_TAB_CLASS (klass)->close = st_watch_tab_close;
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_class_install_action (widget_class, actions[i], NULL, on_action);
  gtk_widget_class_install_action (widget_class, "watch.function", "s", on_action);
  install_compiler_choice (widget_class);
  bind_template (widget_class);
}

static void
st_watch_tab_init (StWatchTab *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
