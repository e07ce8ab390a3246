#include "app/tabs/watch/watch-tab-private.h"

#include "app/tabs/test/compiler-choice.h"
#include "app/tabs/test/test-job.h"
#include "tools/watch-file.h"
#include "watch/view/watched.h"

#include <glib/gi18n.h>

/* A build and a first run. It owns all that its order points to. */
typedef struct
{
  WatchOrder order;
  Watch *watch;
  GError *error;
} Attempt;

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

  if (line > 0 && self->program != NULL)
    st_label_take_text (self->message,
                        g_strdup_printf (_ ("Line %1$d: %2$s"), line, error->message));
  else
    st_label_take_text (self->message, g_strdup (error->message));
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
  if (self->path != NULL)
    self->program = program_load (self->path, &error);
  else
    self->program = watch_file_get_program (self->draft);
  if (error != NULL)
    {
      show_fault (self, error);
      return FALSE;
    }
  g_free (self->text);
  self->text = program_get_text (self->program);
  st_source_view_set_text (self->source, self->text, self->program->path);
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
close_watch (gpointer watch, GCancellable *cancellable)
{
  watch_close (watch);
}

/* It ends all runs of the program, without waiting. */
static void
drop_search (StWatchTab *self)
{
  static const BackgroundSteps steps = { close_watch, NULL, (GDestroyNotify) watch_unref };

  if (self->watch == NULL)
    return;
  st_watch_side_close (g_steal_pointer (&self->side));
  step_cache_stop (self->watch->cache);
  background_job_start (NULL, &steps, g_steal_pointer (&self->watch), NULL);
}

/* Makes the page for the watch, in place of any other. */
static Tutor *
open_page (StWatchTab *self)
{
  g_autoptr (Setup) setup = watched_setup_new (self->watch, !self->hides_grid);
  Tutor *tutor = tutor_new_fixed (setup, self->draft, (Limits){ 0 });

  if (self->side != NULL)
    st_watch_side_close (self->side);
  st_tab_set_page (ST_TAB (self), NULL);
  self->side = st_watch_side_new (self->text, self->program->path);
  adw_bin_set_child (self->page_slot,
                     GTK_WIDGET (st_page_new_with_side (tutor, GTK_WIDGET (self->side))));
  st_watch_side_follow (self->side, adw_bin_get_child (self->page_slot));
  show_search (self);
  return tutor;
}

static void
open_search (StWatchTab *self, Watch *watch)
{
  self->watch = watch_ref (watch);

  Tutor *tutor = open_page (self);

  if (watch->sought_step != NO_STEP)
    st_watch_side_show_firing (self->side, watch->sought_step, self->first_line);
  else if (self->first_step > 0)
    tutor_go_to_step (tutor, self->first_step);
  self->first_step = 0;
  self->first_line = 0;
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

char *
watch_tab_get_function (StWatchTab *self)
{
  return g_strstrip (g_strdup (gtk_editable_get_text (self->function)));
}

static Attempt *
attempt_new (StWatchTab *self)
{
  Attempt *attempt = g_new0 (Attempt, 1);
  WatchOrder *order = &attempt->order;
  Limits limits = st_tab_get_limits (ST_TAB (self));
  g_autofree char *function = watch_tab_get_function (self);

  order->program =
    program_new (self->program->path, self->program->language, self->program->source);
  order->input = st_input_box_get_text (self->input);
  order->function = *function != '\0' ? g_steal_pointer (&function) : NULL;
  order->seconds = limits.seconds;
  order->memory = limits.max_memory;
  order->sought_line = self->first_line;
  return attempt;
}

static void
start (gpointer data)
{
  static const BackgroundSteps steps = { build_and_run, on_attempted, attempt_free };
  StWatchTab *self = data;

  if (self->attempt != NULL)
    return;
  drop_search (self);
  show_message (self, NULL);
  if (load_program (self))
    {
      /* An input that no file could hold can still be watched. A save will say what is wrong. */
      watch_tab_update_draft (self, NULL);
      background_job_start (&self->attempt, &steps, attempt_new (self), self);
    }
  show_input (self);
  adw_bin_set_child (self->page_slot, NULL);
  st_tab_tell (ST_TAB (self), CHANGE_DRAFT);
}

static void
run (StWatchTab *self)
{
  confirm_running (GTK_WIDGET (self), start);
}

static void
on_run (GtkWidget *widget, const char *action, GVariant *parameter)
{
  run (ST_WATCH_TAB (widget));
}

static void
on_stop (GtkWidget *widget, const char *action, GVariant *parameter)
{
  StWatchTab *self = ST_WATCH_TAB (widget);

  if (self->attempt != NULL)
    background_job_cancel (self->attempt);
}

static void
on_input (GtkWidget *widget, const char *action, GVariant *parameter)
{
  show_input (ST_WATCH_TAB (widget));
}

static void
on_back (GtkWidget *widget, const char *action, GVariant *parameter)
{
  StWatchTab *self = ST_WATCH_TAB (widget);

  if (self->side != NULL)
    show_search (self);
}

static void
on_unrestored (GtkWidget *widget, const char *action, GVariant *parameter)
{
  StWatchTab *self = ST_WATCH_TAB (widget);

  if (self->side != NULL)
    st_watch_side_go_to_unrestored (self->side);
}

static void
on_function (GtkWidget *widget, const char *action, GVariant *name)
{
  StWatchTab *self = ST_WATCH_TAB (widget);

  gtk_editable_set_text (self->function, g_variant_get_string (name, NULL));
  run (self);
}

/* The same run gets another page, at the same step. */
static void
on_grid (GtkWidget *widget, const char *action, GVariant *is_shown)
{
  StWatchTab *self = ST_WATCH_TAB (widget);
  const Tutor *old = st_tab_get_tutor (ST_TAB (self));

  self->hides_grid = !g_variant_get_boolean (is_shown);
  if (old == NULL)
    return;

  guint64 step = walk_get_step (old->walk);

  tutor_go_to_step (open_page (self), step);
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

void
st_watch_tab_aim_at_line (StWatchTab *self, int line)
{
  self->first_line = line;
}

const Draft *
st_watch_tab_get_draft (StWatchTab *self)
{
  return self->draft;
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
  else if (self->text == NULL)
    load_program (self);
}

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
  draft_free (self->draft);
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
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = st_watch_tab_dispose;
  G_OBJECT_CLASS (klass)->finalize = st_watch_tab_finalize;
  widget_class->grab_focus = st_watch_tab_grab_focus;
  ST_TAB_CLASS (klass)->describe = watch_tab_describe;
  ST_TAB_CLASS (klass)->write_draft = watch_tab_write_draft;
  ST_TAB_CLASS (klass)->set_shown = st_watch_tab_set_shown;
  ST_TAB_CLASS (klass)->close = st_watch_tab_close;
  gtk_widget_class_install_action (widget_class, "watch.run", NULL, on_run);
  gtk_widget_class_install_action (widget_class, "watch.stop", NULL, on_stop);
  gtk_widget_class_install_action (widget_class, "watch.input", NULL, on_input);
  gtk_widget_class_install_action (widget_class, "watch.back", NULL, on_back);
  gtk_widget_class_install_action (widget_class, "watch.unrestored", NULL, on_unrestored);
  gtk_widget_class_install_action (widget_class, "watch.function", "s", on_function);
  gtk_widget_class_install_action (widget_class, "watch.grid", "b", on_grid);
  install_compiler_choice (widget_class);
  bind_template (widget_class);
}

static void
st_watch_tab_init (StWatchTab *self)
{
  self->draft = watch_file_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}
