#include "app/testing/program-tab.h"

#include "app/tabs/watch-tab.h"
#include "app/testing/common.h"
#include "app/testing/compiler-choice.h"
#include "app/testing/test-bar.h"
#include "app/testing/test-job.h"
#include "app/testing/verdict-view.h"
#include "app/widgets/source-view.h"

#include <glib/gi18n.h>

struct _StProgramTab
{
  StTab parent_instance;

  StTestBar *bar;
  GtkLabel *news;
  StSourceView *source;
  GtkStack *stack;
  GtkLabel *doing;
  StVerdictView *verdict;

  char *path;
  char *student;
  GFileMonitor *monitor;
  Program *program; /* as last read, or NULL */
  char *fault;      /* why it cannot be read now */
  TestJob *job;
  TestReport *report;
};

G_DEFINE_FINAL_TYPE (StProgramTab, st_program_tab, ST_TYPE_TAB)

static gboolean
is_stale (StProgramTab *self)
{
  return self->report != NULL && self->report->source != NULL && self->program != NULL
         && !g_bytes_equal (self->report->source, self->program->source);
}

static void
update (StProgramTab *self)
{
  Language language = language_of_name (self->path);
  gboolean watchable = language == LANGUAGE_C || language == LANGUAGE_CPP;
  gboolean has_verdict = self->report != NULL && self->job == NULL;
  const char *news = is_stale (self) ? _ ("The file has changed since this test.") : NULL;

  if (self->job == NULL)
    st_test_bar_show_idle (self->bar, has_verdict ? _ ("_Test Again") : _ ("_Test"),
                           !has_verdict || is_stale (self));
  gtk_stack_set_visible_child_name (self->stack, has_verdict         ? "verdict"
                                                 : self->job != NULL ? "running"
                                                                     : "ready");
  st_label_take_text (self->news, g_strdup (self->fault != NULL ? self->fault
                                            : has_verdict       ? news
                                                                : NULL));
  st_source_view_mark_error (self->source,
                             has_verdict && !is_stale (self) ? self->report->line : NO_LINE);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "program.watch", watchable);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "program.watch-failure", watchable);
}

static void
read_source (StProgramTab *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (Program) program = program_load (self->path, &error);

  g_free (self->fault);
  self->fault = error != NULL ? g_strdup (error->message) : NULL;
  if (program != NULL
      && (self->program == NULL || !g_bytes_equal (program->source, self->program->source)))
    {
      g_autofree char *text = program_get_text (program);

      st_source_view_set_text (self->source, text, self->path);
      g_clear_pointer (&self->program, program_free);
      self->program = g_steal_pointer (&program);
    }
  update (self);
}

static void
on_progress (gpointer owner, double share, guint tried)
{
  StProgramTab *self = owner;

  st_test_bar_show_progress (self->bar, share);
  st_label_take_text (
    self->doing,
    tried == 0 ? g_strdup (_ ("Building it, and finding its puzzle…"))
               : g_strdup_printf (ngettext ("%u input tried…", "%u inputs tried…", tried), tried));
}

static void
on_report (gpointer owner, guint index, TestReport *report)
{
  StProgramTab *self = owner;

  test_report_ref (report);
  g_clear_pointer (&self->report, test_report_unref);
  self->report = report;
  st_verdict_view_show (self->verdict, report);
}

static void
on_finished (gpointer owner, const GError *error)
{
  StProgramTab *self = owner;

  g_clear_pointer (&self->job, test_job_stop);
  read_source (self);
  if (error != NULL)
    st_label_take_text (self->news, g_strdup (error->message));
}

static void
start (gpointer widget)
{
  static const TestListener listener = { on_progress, on_report, on_finished };
  StProgramTab *self = widget;
  Limits limits = st_tab_get_limits (ST_TAB (self));
  TestOptions options = { .puzzle = st_test_bar_get_puzzle (self->bar),
                          .seconds = limits.seconds,
                          .memory = limits.max_memory };

  if (self->report != NULL)
    options.first = (OwnInput){ self->report->puzzle, self->report->input };
  g_clear_pointer (&self->job, test_job_stop);
  self->job = test_job_start ((const char *[]){ self->path, NULL }, &options, &listener, self);
  on_progress (self, 0, 0);
  read_source (self);
}

/* With a parameter, it is the puzzle to test for. */
static void
on_start (GtkWidget *widget, const char *action, GVariant *id)
{
  if (id != NULL)
    st_test_bar_set_puzzle (ST_PROGRAM_TAB (widget)->bar,
                            puzzle_find (g_variant_get_string (id, NULL)));
  confirm_running (widget, start);
}

static void
on_stop (GtkWidget *widget, const char *action, GVariant *parameter)
{
  on_finished (widget, NULL);
}

static void
on_show (GtkWidget *widget, const char *action, GVariant *parameter)
{
  if (ST_PROGRAM_TAB (widget)->report != NULL)
    open_failure (ST_TAB (widget), ST_PROGRAM_TAB (widget)->report);
}

static void
on_copy (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const TestReport *report = ST_PROGRAM_TAB (widget)->report;

  if (report == NULL || report->input == NULL)
    return;
  gdk_clipboard_set_text (gtk_widget_get_clipboard (widget), report->input);
  st_tab_notify (ST_TAB (widget), _ ("The input was copied"));
}

static void
on_watch (GtkWidget *widget, const char *action, GVariant *parameter)
{
  StProgramTab *self = ST_PROGRAM_TAB (widget);
  gboolean failure = g_str_equal (action, "program.watch-failure") && self->report != NULL;

  st_tab_spawn (ST_TAB (self), st_watch_tab_new (self->path, failure ? self->report->input : NULL));
}

static void
st_program_tab_describe (StTab *tab, TabInfo *info)
{
  StProgramTab *self = ST_PROGRAM_TAB (tab);
  g_autofree char *name = g_filename_display_basename (self->path);

  info->title = self->student != NULL && !g_str_has_prefix (name, self->student)
                  ? g_strconcat (self->student, " · ", name, NULL)
                  : g_strdup (name);
  info->path = g_strdup (self->path);
  info->icon = "text-x-generic-symbolic";
}

static char *
st_program_tab_write_draft (StTab *tab)
{
  return g_filename_to_uri (ST_PROGRAM_TAB (tab)->path, NULL, NULL);
}

static void
on_file_event (StProgramTab *self, GFile *file, GFile *other, GFileMonitorEvent event)
{
  if (event != G_FILE_MONITOR_EVENT_CHANGED)
    read_source (self);
}

static void
st_program_tab_set_shown (StTab *tab, gboolean shown)
{
  StProgramTab *self = ST_PROGRAM_TAB (tab);
  g_autoptr (GFile) file = g_file_new_for_path (self->path);

  if (self->monitor != NULL)
    g_file_monitor_cancel (self->monitor);
  g_clear_object (&self->monitor);
  if (!shown)
    return;
  self->monitor = g_file_monitor_file (file, G_FILE_MONITOR_NONE, NULL, NULL);
  if (self->monitor != NULL)
    g_signal_connect_object (self->monitor, "changed", G_CALLBACK (on_file_event), self,
                             G_CONNECT_SWAPPED);
  read_source (self);
}

static void
st_program_tab_close (StTab *tab)
{
  g_clear_pointer (&ST_PROGRAM_TAB (tab)->job, test_job_stop);
}

static gboolean
st_program_tab_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (ST_PROGRAM_TAB (widget)->bar));
}

static void
st_program_tab_finalize (GObject *object)
{
  StProgramTab *self = ST_PROGRAM_TAB (object);

  g_free (self->path);
  g_free (self->student);
  g_free (self->fault);
  g_clear_object (&self->monitor);
  g_clear_pointer (&self->job, test_job_stop);
  g_clear_pointer (&self->program, program_free);
  g_clear_pointer (&self->report, test_report_unref);
  G_OBJECT_CLASS (st_program_tab_parent_class)->finalize (object);
}

static void
st_program_tab_class_init (StProgramTabClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = st_program_tab_finalize;
  widget_class->grab_focus = st_program_tab_grab_focus;
  ST_TAB_CLASS (klass)->describe = st_program_tab_describe;
  ST_TAB_CLASS (klass)->write_draft = st_program_tab_write_draft;
  ST_TAB_CLASS (klass)->digest_work = digest_no_work;
  ST_TAB_CLASS (klass)->set_shown = st_program_tab_set_shown;
  ST_TAB_CLASS (klass)->close = st_program_tab_close;
  gtk_widget_class_install_action (widget_class, "test.start", NULL, on_start);
  gtk_widget_class_install_action (widget_class, "test.stop", NULL, on_stop);
  gtk_widget_class_install_action (widget_class, "program.test-as", "s", on_start);
  gtk_widget_class_install_action (widget_class, "program.show", NULL, on_show);
  gtk_widget_class_install_action (widget_class, "program.copy-input", NULL, on_copy);
  gtk_widget_class_install_action (widget_class, "program.watch", NULL, on_watch);
  gtk_widget_class_install_action (widget_class, "program.watch-failure", NULL, on_watch);
  install_compiler_choice (widget_class);
  g_type_ensure (ST_TYPE_SOURCE_VIEW);
  g_type_ensure (ST_TYPE_TEST_BAR);
  g_type_ensure (ST_TYPE_VERDICT_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH ("program-tab.ui"));
  gtk_widget_class_bind_template_child (widget_class, StProgramTab, bar);
  gtk_widget_class_bind_template_child (widget_class, StProgramTab, news);
  gtk_widget_class_bind_template_child (widget_class, StProgramTab, source);
  gtk_widget_class_bind_template_child (widget_class, StProgramTab, stack);
  gtk_widget_class_bind_template_child (widget_class, StProgramTab, doing);
  gtk_widget_class_bind_template_child (widget_class, StProgramTab, verdict);
}

static void
st_program_tab_init (StProgramTab *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  st_test_bar_add_button (self->bar, _ ("_Watch…"), "program.watch");
}

StTab *
st_program_tab_new (const char *path)
{
  StProgramTab *self = g_object_new (ST_TYPE_PROGRAM_TAB, NULL);

  self->path = g_strdup (path);
  st_test_bar_set_path (self->bar, path);
  return ST_TAB (self);
}

void
st_program_tab_adopt (StProgramTab *self, const char *student, TestReport *report)
{
  g_free (self->student);
  self->student = g_strdup (student);
  if (report != NULL && self->report == NULL)
    on_report (self, 0, report);
  update (self);
  st_tab_tell (ST_TAB (self), CHANGE_DRAFT);
}

const TestReport *
st_program_tab_get_report (StProgramTab *self)
{
  return self->job == NULL ? self->report : NULL;
}

static StTab *
restore (const char *draft)
{
  g_autofree char *path = g_filename_from_uri (draft, NULL, NULL);

  return path != NULL ? st_program_tab_new (path) : NULL;
}

static gboolean
accepts (const char *path)
{
  return language_of_name (path) != LANGUAGE_NONE && !g_file_test (path, G_FILE_TEST_IS_DIR);
}

static StTab *
open_path (const char *path, const Launch *launch, GError **error)
{
  g_autoptr (Program) program = program_load (path, error);
  StTab *tab = program != NULL ? st_program_tab_new (path) : NULL;

  if (tab != NULL && launch != NULL)
    st_test_bar_set_puzzle (ST_PROGRAM_TAB (tab)->bar, launch->options.hints.puzzle);
  return tab;
}

const TabKind program_tab_kind = {
  .name = "program",
  .get_type = st_program_tab_get_type,
  .restore = restore,
  .accepts = accepts,
  .open = open_path,
  .patterns = (const char *const[]){ "*.cpp", "*.CPP", "*.cc", "*.cxx", "*.c", "*.C", "*.py",
                                     "*.pas", "*.PAS", NULL },
};
