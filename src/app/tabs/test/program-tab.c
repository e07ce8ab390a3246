#include "app/tabs/test/program-tab.h"

#include "app/tabs/test/common.h"
#include "app/tabs/test/compiler-choice.h"
#include "app/tabs/test/problem-tab.h"
#include "app/tabs/test/verdict-view.h"
#include "app/tabs/watch/watch-tab.h"
#include "app/widgets/source-view.h"
#include "judges/problem/problem.h"
#include "text/file-name.h"
#include "tools/problem-form.h"
#include "tools/test-target.h"

#include <glib/gi18n.h>

struct _StProgramTab
{
  StTestTab parent_instance;

  GtkWidget *paned;
  StSourceView *source;
  GtkStack *stack;
  GtkLabel *doing;
  StVerdictView *verdict;

  char *student;
  GFileMonitor *monitor;
  Program *program; /* as last read, or NULL */
  char *fault;      /* why it cannot be read now */
  TestReport *report;
  /* The test that is running has given its verdict, and goes on to look for the wrong line. */
  gboolean has_verdict;
};

G_DEFINE_FINAL_TYPE (StProgramTab, st_program_tab, ST_TYPE_TEST_TAB)

static gboolean
is_stale (StProgramTab *self)
{
  return self->report != NULL && self->report->source != NULL && self->program != NULL
         && !g_bytes_equal (self->report->source, self->program->source);
}

static const char *
choose_page (StProgramTab *self)
{
  if (st_test_tab_is_running (self) && !self->has_verdict)
    return "running";
  return self->report != NULL ? "verdict" : "ready";
}

static const char *
choose_news (StProgramTab *self)
{
  if (self->fault != NULL)
    return self->fault;
  if (is_stale (self) && !st_test_tab_is_running (self))
    return _ ("The file has changed since this test.");
  return NULL;
}

static void
mark_line (StProgramTab *self, const TestReport *report)
{
  if (report == NULL || is_stale (self))
    st_source_view_mark_error (self->source, NO_LINE);
  else if (report->suspect != NULL)
    st_source_view_mark_line (self->source, suspect_line_get_number (report->suspect));
  else
    st_source_view_mark_error (self->source, report->line);
}

static void
update (StProgramTab *self)
{
  Language language = language_of_name (st_test_tab_get_path (self));
  gboolean watchable = language == LANGUAGE_C || language == LANGUAGE_CPP;
  const TestReport *report = st_program_tab_get_report (self);
  gboolean is_seeking = report != NULL && report->awaits_line && st_test_tab_is_running (self);

  if (!st_test_tab_is_running (self))
    st_test_bar_show_idle (st_test_tab_get_bar (self),
                           report != NULL ? _ ("_Test Again") : _ ("_Test"), is_stale (self));
  gtk_stack_set_visible_child_name (self->stack, choose_page (self));
  st_test_tab_show_news (self, choose_news (self));
  st_verdict_view_set_seeking (self->verdict, is_seeking);
  mark_line (self, report);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "program.watch-line", !is_stale (self));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "program.watch", watchable);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "program.watch-failure", watchable);
}

/* Takes @program. The same text again would lose the user's place in it. */
static void
show_program (StProgramTab *self, Program *program)
{
  g_autoptr (Program) old = self->program;

  self->program = program;
  if (old != NULL && g_bytes_equal (program->source, old->source))
    return;

  g_autofree char *text = program_get_text (program);

  st_source_view_set_text (self->source, text, st_test_tab_get_path (self));
}

static void
read_source (StProgramTab *self)
{
  g_autoptr (GError) error = NULL;
  Program *program = program_load (st_test_tab_get_path (self), &error);

  g_clear_pointer (&self->fault, g_free);
  if (program != NULL)
    show_program (self, program);
  else
    self->fault = g_strdup (error->message);
  update (self);
}

static void
st_program_tab_start (StTestTab *tab)
{
  ST_PROGRAM_TAB (tab)->has_verdict = FALSE;
  st_test_tab_run (tab, (const char *[]){ st_test_tab_get_path (tab), NULL },
                   ST_PROGRAM_TAB (tab)->report);
  if (st_test_tab_is_running (tab))
    read_source (ST_PROGRAM_TAB (tab));
}

static void
st_program_tab_progress (StTestTab *tab, guint tried)
{
  st_label_take_text (
    ST_PROGRAM_TAB (tab)->doing,
    tried == 0 ? g_strdup (_ ("Building it, and finding its problem…"))
               : g_strdup_printf (ngettext ("%u input tried…", "%u inputs tried…", tried), tried));
}

static void
st_program_tab_report (StTestTab *tab, guint index, TestReport *report)
{
  StProgramTab *self = ST_PROGRAM_TAB (tab);

  test_report_ref (report);
  g_clear_pointer (&self->report, test_report_unref);
  self->report = report;
  self->has_verdict = TRUE;
  st_verdict_view_show (self->verdict, report);
  update (self);
}

static void
st_program_tab_finished (StTestTab *tab)
{
  read_source (ST_PROGRAM_TAB (tab));
}

static void
on_test_as (GtkWidget *widget, const char *action, GVariant *id)
{
  st_test_tab_set_target (widget, g_variant_get_string (id, NULL));
  gtk_widget_activate_action (widget, "test.start", NULL);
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
  st_tab_spawn (ST_TAB (widget), st_watch_tab_new (st_test_tab_get_path (widget), NULL));
}

static void
on_watch_failure (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const TestReport *report = ST_PROGRAM_TAB (widget)->report;

  if (report != NULL)
    st_tab_spawn (ST_TAB (widget), st_watch_tab_new (st_test_tab_get_path (widget), report->input));
}

static void
on_watch_line (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const TestReport *report = ST_PROGRAM_TAB (widget)->report;

  if (report == NULL || report->suspect == NULL)
    return;

  StTab *tab = st_watch_tab_new (st_test_tab_get_path (widget), report->input);

  st_watch_tab_aim_at_line (ST_WATCH_TAB (tab), suspect_line_get_number (report->suspect));
  st_tab_spawn (ST_TAB (widget), tab);
}

static void
on_edit_problem (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const TestReport *report = ST_PROGRAM_TAB (widget)->report;

  if (report == NULL || report->judge == NULL || problem_get_folder (report->judge) == NULL)
    return;

  g_autofree char *folder = target_of_judge (report->judge);
  g_autofree char *uri = g_filename_to_uri (folder, NULL, NULL);

  /* The window would open a folder with students' programs in it as a class. */
  if (folder_is_only_a_problem (folder))
    gtk_widget_activate_action (widget, "win.open-recent", "s", uri);
  else
    st_tab_spawn (ST_TAB (widget), st_problem_tab_new (folder));
}

static void
st_program_tab_describe (StTab *tab, TabInfo *info)
{
  StProgramTab *self = ST_PROGRAM_TAB (tab);
  g_autofree char *name = file_basename_to_text (st_test_tab_get_path (self));

  info->title = self->student != NULL && !g_str_has_prefix (name, self->student)
                  ? g_strconcat (self->student, " · ", name, NULL)
                  : g_strdup (name);
  info->path = g_strdup (st_test_tab_get_path (self));
  info->icon = "text-x-generic-symbolic";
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
  g_autoptr (GFile) file = g_file_new_for_path (st_test_tab_get_path (self));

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
st_program_tab_finalize (GObject *object)
{
  StProgramTab *self = ST_PROGRAM_TAB (object);

  g_free (self->student);
  g_free (self->fault);
  g_clear_object (&self->monitor);
  g_clear_pointer (&self->program, program_free);
  g_clear_pointer (&self->report, test_report_unref);
  G_OBJECT_CLASS (st_program_tab_parent_class)->finalize (object);
}

static void
st_program_tab_class_init (StProgramTabClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = st_program_tab_finalize;
  ST_TAB_CLASS (klass)->describe = st_program_tab_describe;
  ST_TAB_CLASS (klass)->set_shown = st_program_tab_set_shown;
  ST_TEST_TAB_CLASS (klass)->start = st_program_tab_start;
  ST_TEST_TAB_CLASS (klass)->progress = st_program_tab_progress;
  ST_TEST_TAB_CLASS (klass)->report = st_program_tab_report;
  ST_TEST_TAB_CLASS (klass)->finished = st_program_tab_finished;
  gtk_widget_class_install_action (widget_class, "program.test-as", "s", on_test_as);
  gtk_widget_class_install_action (widget_class, "program.show", NULL, on_show);
  gtk_widget_class_install_action (widget_class, "program.copy-input", NULL, on_copy);
  gtk_widget_class_install_action (widget_class, "program.watch", NULL, on_watch);
  gtk_widget_class_install_action (widget_class, "program.watch-failure", NULL, on_watch_failure);
  gtk_widget_class_install_action (widget_class, "program.watch-line", NULL, on_watch_line);
  gtk_widget_class_install_action (widget_class, "program.edit-problem", NULL, on_edit_problem);
  install_compiler_choice (widget_class);
  g_type_ensure (ST_TYPE_SOURCE_VIEW);
  g_type_ensure (ST_TYPE_VERDICT_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH ("program-tab.ui"));
  gtk_widget_class_bind_template_child (widget_class, StProgramTab, paned);
  gtk_widget_class_bind_template_child (widget_class, StProgramTab, source);
  gtk_widget_class_bind_template_child (widget_class, StProgramTab, stack);
  gtk_widget_class_bind_template_child (widget_class, StProgramTab, doing);
  gtk_widget_class_bind_template_child (widget_class, StProgramTab, verdict);
}

static void
st_program_tab_init (StProgramTab *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  st_test_tab_set_content (self, self->paned);
  st_test_bar_add_button (st_test_tab_get_bar (self), _ ("_Watch…"), "program.watch");
}

void
st_program_tab_adopt (StProgramTab *self, const char *student, TestReport *report)
{
  g_free (self->student);
  self->student = g_strdup (student);
  if (report != NULL && !st_test_tab_is_running (self))
    st_program_tab_report (ST_TEST_TAB (self), 0, report);
  update (self);
  st_tab_tell (ST_TAB (self), CHANGE_DRAFT);
}

const TestReport *
st_program_tab_get_report (StProgramTab *self)
{
  return st_test_tab_is_running (self) && !self->has_verdict ? NULL : self->report;
}

static StTab *
restore (const char *draft)
{
  return st_test_tab_restore (ST_TYPE_PROGRAM_TAB, draft);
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

  return program != NULL ? st_test_tab_new (ST_TYPE_PROGRAM_TAB, path, launch) : NULL;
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
