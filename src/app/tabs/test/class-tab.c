#include "app/tabs/test/class-tab.h"

#include "app/dialogs/dialogs.h"
#include "app/tabs/test/class-rows.h"
#include "app/tabs/test/common.h"
#include "app/tabs/test/program-tab.h"
#include "app/tabs/workspace.h"
#include "tools/class-csv.h"
#include "tools/class-table.h"

#include <glib/gi18n.h>

struct _StClassTab
{
  StTestTab parent_instance;

  GtkWidget *paned;
  GtkListBox *table;
  GtkLabel *counts;
  GtkLabel *hint;
  GtkListBox *tallies;

  Roster *roster;
  guint n_tested;
  int name_width;
};

G_DEFINE_FINAL_TYPE (StClassTab, st_class_tab, ST_TYPE_TEST_TAB)

static void
update_summary (StClassTab *self)
{
  g_autoptr (GArray) tallies = roster_tally (self->roster);
  guint count = roster_size (self->roster);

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
st_class_tab_finished (StTestTab *tab)
{
  gboolean tested = ST_CLASS_TAB (tab)->n_tested > 0;

  st_test_bar_show_idle (st_test_tab_get_bar (tab), tested ? _ ("_Test Again") : _ ("_Test All"),
                         !tested);
}

static GtkWidget *
make_row (StClassTab *self, guint index)
{
  return make_submission_row (roster_get (self->roster, index), self->name_width);
}

static void
update_heading (GtkListBoxRow *row, GtkListBoxRow *before, gpointer data)
{
  if (before == NULL && gtk_list_box_row_get_header (row) == NULL)
    gtk_list_box_row_set_header (row, make_heading_row (ST_CLASS_TAB (data)->name_width));
}

static void
read_folder (StClassTab *self)
{
  g_autoptr (GError) error = NULL;

  self->n_tested = 0;
  roster_free (self->roster);
  self->roster = roster_new ((const char *[]){ st_test_tab_get_path (self), NULL }, NULL, &error);
  if (self->roster == NULL)
    self->roster = roster_new_empty ();
  self->name_width = measure_students (self->roster);
  st_list_box_remove_all (self->table);
  for (guint i = 0; i < roster_size (self->roster); i++)
    gtk_list_box_append (self->table, make_row (self, i));
  update_summary (self);
  st_class_tab_finished (ST_TEST_TAB (self));
  st_test_tab_show_news (self, error != NULL ? error->message : NULL);
}

static void
st_class_tab_start (StTestTab *tab)
{
  read_folder (ST_CLASS_TAB (tab));

  g_auto (GStrv) paths = roster_list_paths (ST_CLASS_TAB (tab)->roster);

  if (*paths != NULL)
    st_test_tab_run (tab, (const char *const *) paths, NULL);
}

static void
st_class_tab_report (StTestTab *tab, guint index, TestReport *report)
{
  StClassTab *self = ST_CLASS_TAB (tab);

  roster_get (self->roster, index)->report = test_report_ref (report);
  self->n_tested++;
  gtk_list_box_row_set_child (gtk_list_box_get_row_at_index (self->table, (int) index),
                              make_row (self, index));
  update_summary (self);
}

static void
on_show (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const Roster *roster = ST_CLASS_TAB (widget)->roster;
  guint index = g_variant_get_uint32 (parameter);

  if (index < roster_size (roster) && roster_get (roster, index)->report != NULL)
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

  if (path != NULL && class_csv_save (ST_CLASS_TAB (data)->roster, path, &error))
    st_tab_notify (data, _ ("The table was saved"));
  else if (error != NULL)
    show_error (parent, _ ("Cannot Save the Table"), error->message);
}

static void
on_save (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autoptr (GFile) folder = g_file_new_for_path (st_test_tab_get_path (widget));
  g_autofree char *stem = g_filename_display_basename (st_test_tab_get_path (widget));
  g_autofree char *name = g_strconcat (stem, ".csv", NULL);

  choose_file_to_save (GTK_WINDOW (gtk_widget_get_root (widget)), _ ("Save the Table"), folder,
                       name, (const char *[]){ "*.csv", NULL }, on_table_named,
                       g_object_ref (widget), g_object_unref);
}

static void
st_class_tab_describe (StTab *tab, TabInfo *info)
{
  info->title = g_filename_display_basename (st_test_tab_get_path (tab));
  info->path = g_strdup (st_test_tab_get_path (tab));
  info->icon = "folder-symbolic";
}

static void
st_class_tab_set_shown (StTab *tab, gboolean shown)
{
  if (shown && roster_size (ST_CLASS_TAB (tab)->roster) == 0)
    read_folder (ST_CLASS_TAB (tab));
}

static void
st_class_tab_finalize (GObject *object)
{
  roster_free (ST_CLASS_TAB (object)->roster);
  G_OBJECT_CLASS (st_class_tab_parent_class)->finalize (object);
}

static void
st_class_tab_class_init (StClassTabClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = st_class_tab_finalize;
  ST_TAB_CLASS (klass)->describe = st_class_tab_describe;
  ST_TAB_CLASS (klass)->set_shown = st_class_tab_set_shown;
  ST_TEST_TAB_CLASS (klass)->start = st_class_tab_start;
  ST_TEST_TAB_CLASS (klass)->report = st_class_tab_report;
  ST_TEST_TAB_CLASS (klass)->finished = st_class_tab_finished;
  gtk_widget_class_install_action (widget_class, "class.show", "u", on_show);
  gtk_widget_class_install_action (widget_class, "class.save", NULL, on_save);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH ("class-tab.ui"));
  gtk_widget_class_bind_template_child (widget_class, StClassTab, paned);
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
  st_test_tab_set_content (self, self->paned);
  self->roster = roster_new_empty ();
  gtk_list_box_set_header_func (self->table, update_heading, self, NULL);
  st_test_bar_add_button (st_test_tab_get_bar (self), _ ("Save Ta_ble…"), "class.save");
}

static StTab *
restore (const char *draft)
{
  return st_test_tab_restore (ST_TYPE_CLASS_TAB, draft);
}

static gboolean
accepts (const char *path)
{
  return g_file_test (path, G_FILE_TEST_IS_DIR);
}

static StTab *
open_path (const char *path, const Launch *launch, GError **error)
{
  g_autoptr (Roster) roster = roster_new ((const char *[]){ path, NULL }, NULL, error);

  if (roster == NULL)
    return NULL;
  return st_test_tab_new (ST_TYPE_CLASS_TAB, path, launch);
}

const TabKind class_tab_kind = {
  .name = "class",
  .get_type = st_class_tab_get_type,
  .restore = restore,
  .accepts = accepts,
  .open = open_path,
};
