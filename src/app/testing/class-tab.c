#include "app/testing/class-tab.h"

#include "app/dialogs/dialogs.h"
#include "app/tabs/workspace.h"
#include "app/testing/class-rows.h"
#include "app/testing/common.h"
#include "app/testing/program-tab.h"
#include "app/testing/test-bar.h"
#include "app/testing/test-job.h"
#include "tools/class-table.h"

#include <glib/gi18n.h>

struct _StClassTab
{
  StTab parent_instance;

  StTestBar *bar;
  GtkLabel *news;
  GtkListBox *table;
  GtkLabel *counts;
  GtkLabel *hint;
  GtkListBox *tallies;

  char *path;
  GArray *roster;
  guint n_tested;
  TestJob *job;
};

G_DEFINE_FINAL_TYPE (StClassTab, st_class_tab, ST_TYPE_TAB)

static void
update_summary (StClassTab *self)
{
  g_autoptr (GArray) tallies = roster_tally (self->roster);
  guint count = self->roster->len;

  st_label_take_text (self->counts,
                      self->n_tested > 0
                        ? describe_verdicts (self->roster)
                        : g_strdup_printf (ngettext ("%u program", "%u programs", count), count));
  st_list_box_remove_all (self->tallies);
  for (guint i = 0; i < tallies->len; i++)
    gtk_list_box_append (self->tallies,
                         make_tally_row (self->roster, &g_array_index (tallies, Tally, i)));
  st_widget_show_if (self->tallies, tallies->len > 0);
  st_widget_show_if (self->hint, tallies->len == 0);
  gtk_label_set_text (self->hint, self->n_tested < count
                                    ? _ ("The mistakes that the test finds will be counted here.")
                                    : _ ("No program makes one of the well-known mistakes."));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "class.save", self->n_tested > 0);
}

static void
on_finished (gpointer owner, const GError *error)
{
  StClassTab *self = owner;

  g_clear_pointer (&self->job, test_job_stop);
  st_test_bar_show_idle (self->bar, self->n_tested > 0 ? _ ("_Test Again") : _ ("_Test All"),
                         self->n_tested == 0);
  st_label_take_text (self->news, error != NULL ? g_strdup (error->message) : NULL);
}

static void
read_folder (StClassTab *self)
{
  g_autoptr (GError) error = NULL;

  self->n_tested = 0;
  g_array_set_size (self->roster, 0);
  roster_add_folder (self->roster, self->path, &error);
  st_list_box_remove_all (self->table);
  for (guint i = 0; i < self->roster->len; i++)
    gtk_list_box_append (self->table, make_submission_row (roster_get (self->roster, i)));
  update_summary (self);
  on_finished (self, error);
}

static void
on_progress (gpointer owner, double share, guint tried)
{
  st_test_bar_show_progress (ST_CLASS_TAB (owner)->bar, share);
}

static void
on_report (gpointer owner, guint index, TestReport *report)
{
  StClassTab *self = owner;

  roster_get (self->roster, index)->report = test_report_ref (report);
  self->n_tested++;
  gtk_list_box_row_set_child (gtk_list_box_get_row_at_index (self->table, (int) index),
                              make_submission_row (roster_get (self->roster, index)));
  update_summary (self);
}

static void
start (gpointer widget)
{
  static const TestListener listener = { on_progress, on_report, on_finished };
  StClassTab *self = widget;
  Limits limits = st_tab_get_limits (ST_TAB (self));
  TestOptions options = { .puzzle = st_test_bar_get_puzzle (self->bar),
                          .seconds = limits.seconds,
                          .memory = limits.max_memory };

  read_folder (self);

  g_auto (GStrv) paths = roster_list_paths (self->roster);

  if (*paths == NULL)
    return;
  self->job = test_job_start ((const char *const *) paths, &options, &listener, self);
  on_progress (self, 0, 0);
}

static void
on_start (GtkWidget *widget, const char *action, GVariant *parameter)
{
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
  const GArray *roster = ST_CLASS_TAB (widget)->roster;
  guint index = g_variant_get_uint32 (parameter);

  if (index < roster->len && roster_get (roster, index)->report != NULL)
    open_failure (ST_TAB (widget), roster_get (roster, index)->report);
}

/* The window knows whether that file has a tab already. */
static void
on_row_activated (StClassTab *self, GtkListBoxRow *row)
{
  const Submission *submission = roster_get (self->roster, gtk_list_box_row_get_index (row));
  GtkWidget *workspace = gtk_widget_get_ancestor (GTK_WIDGET (self), ST_TYPE_WORKSPACE);
  g_autofree char *uri = g_filename_to_uri (submission->path, NULL, NULL);

  gtk_widget_activate_action (GTK_WIDGET (self), "win.open-recent", "s", uri);

  StTab *tab = st_workspace_get_tab (ST_WORKSPACE (workspace));

  if (ST_IS_PROGRAM_TAB (tab))
    st_program_tab_adopt (ST_PROGRAM_TAB (tab), submission->student, submission->report);
}

static void
on_table_named (GtkWindow *parent, GFile *file, gpointer data)
{
  g_autofree char *path = g_file_get_path (file);
  g_autoptr (GError) error = NULL;

  if (path != NULL && class_table_save (ST_CLASS_TAB (data)->roster, path, &error))
    st_tab_notify (data, _ ("The table was saved"));
  else if (error != NULL)
    show_error (parent, _ ("Cannot Save the Table"), error->message);
}

static void
on_save (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autoptr (GFile) folder = g_file_new_for_path (ST_CLASS_TAB (widget)->path);
  g_autofree char *stem = g_filename_display_basename (ST_CLASS_TAB (widget)->path);
  g_autofree char *name = g_strconcat (stem, ".csv", NULL);

  choose_file_to_save (GTK_WINDOW (gtk_widget_get_root (widget)), _ ("Save the Table"), folder,
                       name, (const char *[]){ "*.csv", NULL }, on_table_named,
                       g_object_ref (widget), g_object_unref);
}

static void
st_class_tab_describe (StTab *tab, TabInfo *info)
{
  info->title = g_filename_display_basename (ST_CLASS_TAB (tab)->path);
  info->path = g_strdup (ST_CLASS_TAB (tab)->path);
  info->icon = "folder-symbolic";
}

static char *
st_class_tab_write_draft (StTab *tab)
{
  return g_filename_to_uri (ST_CLASS_TAB (tab)->path, NULL, NULL);
}

static void
st_class_tab_set_shown (StTab *tab, gboolean shown)
{
  if (shown && ST_CLASS_TAB (tab)->roster->len == 0)
    read_folder (ST_CLASS_TAB (tab));
}

static void
st_class_tab_close (StTab *tab)
{
  g_clear_pointer (&ST_CLASS_TAB (tab)->job, test_job_stop);
}

static gboolean
st_class_tab_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (ST_CLASS_TAB (widget)->bar));
}

static void
st_class_tab_finalize (GObject *object)
{
  StClassTab *self = ST_CLASS_TAB (object);

  g_clear_pointer (&self->job, test_job_stop);
  g_free (self->path);
  g_array_unref (self->roster);
  G_OBJECT_CLASS (st_class_tab_parent_class)->finalize (object);
}

static void
st_class_tab_class_init (StClassTabClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = st_class_tab_finalize;
  widget_class->grab_focus = st_class_tab_grab_focus;
  ST_TAB_CLASS (klass)->describe = st_class_tab_describe;
  ST_TAB_CLASS (klass)->write_draft = st_class_tab_write_draft;
  ST_TAB_CLASS (klass)->digest_work = digest_no_work;
  ST_TAB_CLASS (klass)->set_shown = st_class_tab_set_shown;
  ST_TAB_CLASS (klass)->close = st_class_tab_close;
  gtk_widget_class_install_action (widget_class, "test.start", NULL, on_start);
  gtk_widget_class_install_action (widget_class, "test.stop", NULL, on_stop);
  gtk_widget_class_install_action (widget_class, "class.show", "u", on_show);
  gtk_widget_class_install_action (widget_class, "class.save", NULL, on_save);
  g_type_ensure (ST_TYPE_TEST_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH ("class-tab.ui"));
  gtk_widget_class_bind_template_child (widget_class, StClassTab, bar);
  gtk_widget_class_bind_template_child (widget_class, StClassTab, news);
  gtk_widget_class_bind_template_child (widget_class, StClassTab, table);
  gtk_widget_class_bind_template_child (widget_class, StClassTab, counts);
  gtk_widget_class_bind_template_child (widget_class, StClassTab, hint);
  gtk_widget_class_bind_template_child (widget_class, StClassTab, tallies);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
}

static void
st_class_tab_init (StClassTab *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->roster = roster_new ();
  st_test_bar_add_button (self->bar, _ ("Save Ta_ble…"), "class.save");
}

static StTab *
create (const char *path)
{
  StClassTab *self = g_object_new (ST_TYPE_CLASS_TAB, NULL);

  self->path = g_strdup (path);
  st_test_bar_set_path (self->bar, path);
  return ST_TAB (self);
}

static StTab *
restore (const char *draft)
{
  g_autofree char *path = g_filename_from_uri (draft, NULL, NULL);

  return path != NULL ? create (path) : NULL;
}

static gboolean
accepts (const char *path)
{
  return g_file_test (path, G_FILE_TEST_IS_DIR);
}

static StTab *
open_path (const char *path, const Launch *launch, GError **error)
{
  g_autoptr (GArray) roster = roster_new ();
  StTab *tab = roster_add_folder (roster, path, error) ? create (path) : NULL;

  if (tab != NULL && launch != NULL)
    st_test_bar_set_puzzle (ST_CLASS_TAB (tab)->bar, launch->options.hints.puzzle);
  return tab;
}

const TabKind class_tab_kind = {
  .name = "class",
  .get_type = st_class_tab_get_type,
  .restore = restore,
  .accepts = accepts,
  .open = open_path,
};
