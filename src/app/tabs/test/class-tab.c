#include "app/tabs/test/class-tab.h"

#include "app/dialogs/dialogs.h"
#include "app/tabs/test/class-rows.h"
#include "app/tabs/test/common.h"
#include "app/tabs/test/program-tab.h"
#include "app/tabs/workspace.h"
#include "text/file-name.h"
#include "tools/class-csv.h"
#include "tools/kept-reports.h"
#include "tools/test-target.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define SECONDS_BETWEEN_LOOKS 2
#define MOST_GROUPS 10
#define MOST_NOTES 200
#define MOST_NOTES_AT_FIRST 3

struct _StClassTab
{
  StTestTab parent_instance;

  GtkWidget *paned;
  GtkListBox *table;
  GtkLabel *counts;
  GtkLabel *hint;
  GtkListBox *tallies;
  GtkExpander *left_out;
  GtkLabel *notes;

  Roster *roster;
  int name_width;
  guint64 stamp; /* of the files, when they were last read */
  guint look_timer;
};

G_DEFINE_FINAL_TYPE (StClassTab, st_class_tab, ST_TYPE_TEST_TAB)

static const char *
choose_hint (const Roster *roster)
{
  if (roster_count_tested (roster) < roster_size (roster))
    return _ ("The mistakes that the test finds will be counted here.");
  if (roster_count (roster, TEST_UNKNOWN_PUZZLE) > 0)
    return _ ("Where the problem is unknown, choose it at the top, and test again.");
  return _ ("No program makes one of the well-known mistakes, and no two fail on the same input.");
}

static void
update_summary (StClassTab *self)
{
  g_autoptr (GArray) tallies = roster_tally (self->roster);
  g_autoptr (GArray) groups = roster_group_failures (self->roster);
  g_autoptr (GArray) suspects = roster_group_suspects (self->roster);
  gboolean has_summary = tallies->len + suspects->len + groups->len > 0;
  gboolean has_results = roster_count_tested (self->roster) > 0;
  guint count = roster_size (self->roster);

  if (has_results)
    st_label_take_text (self->counts, describe_verdicts (self->roster, "\n"));
  else
    st_label_take_text (self->counts,
                        g_strdup_printf (ngettext ("%u program", "%u programs", count), count));
  st_list_box_remove_all (self->tallies);
  for (guint i = 0; i < tallies->len; i++)
    gtk_list_box_append (self->tallies,
                         make_tally_row (self->roster, &g_array_index (tallies, Tally, i)));
  for (guint i = 0; i < suspects->len; i++)
    gtk_list_box_append (
      self->tallies, make_suspect_row (self->roster, &g_array_index (suspects, FailureGroup, i)));
  for (guint i = 0; i < MIN (groups->len, MOST_GROUPS); i++)
    gtk_list_box_append (self->tallies,
                         make_group_row (self->roster, &g_array_index (groups, FailureGroup, i)));
  st_widget_show_if (self->tallies, has_summary);
  st_widget_show_if (self->hint, !has_summary);
  gtk_label_set_text (self->hint, choose_hint (self->roster));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "class.save", has_results);
}

static void
update_notes (StClassTab *self)
{
  const GArray *notes = self->roster->notes;
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *label = g_strdup_printf (
    ngettext ("%u note on the files", "%u notes on the files", notes->len), notes->len);

  for (guint i = 0; i < MIN (notes->len, MOST_NOTES); i++)
    g_string_append_printf (text, "%s\n", g_array_index (notes, RosterNote, i).text);
  if (notes->len > MOST_NOTES)
    g_string_append (text, "…");
  gtk_label_set_text (self->notes, g_strchomp (text->str));
  gtk_expander_set_label (self->left_out, label);
  if (!gtk_widget_get_visible (GTK_WIDGET (self->left_out)))
    gtk_expander_set_expanded (self->left_out, notes->len <= MOST_NOTES_AT_FIRST);
  st_widget_show_if (self->left_out, notes->len > 0);
}

static void
update_row (StClassTab *self, guint index)
{
  gtk_list_box_row_set_child (
    gtk_list_box_get_row_at_index (self->table, (int) index),
    make_submission_row (roster_get (self->roster, index), self->name_width));
}

static void
update_heading (GtkListBoxRow *row, GtkListBoxRow *before, gpointer data)
{
  if (before == NULL)
    gtk_list_box_row_set_header (row, make_heading_row (ST_CLASS_TAB (data)->name_width));
}

/* The rows themselves stay, and with them the focus and the place in the list. */
static void
update_table (StClassTab *self)
{
  int size = (int) roster_size (self->roster);

  self->name_width = measure_students (self->roster);
  while (gtk_list_box_get_row_at_index (self->table, size) != NULL)
    gtk_list_box_remove (self->table,
                         GTK_WIDGET (gtk_list_box_get_row_at_index (self->table, size)));
  for (int i = 0; i < size; i++)
    {
      if (gtk_list_box_get_row_at_index (self->table, i) == NULL)
        gtk_list_box_append (self->table, gtk_list_box_row_new ());
      update_row (self, i);
    }
  gtk_list_box_invalidate_headers (self->table);
  update_summary (self);
  update_notes (self);
}

/* A number that changes when one of the files does. */
static guint64
stamp_files (const Roster *roster)
{
  guint64 stamp = 0;

  for (guint i = 0; i < roster_size (roster); i++)
    {
      GStatBuf status = { 0 };

      g_stat (roster_get (roster, i)->path, &status);
      stamp = stamp * 31 + (guint64) status.st_mtime * 1000003 + (guint64) status.st_size;
    }
  return stamp;
}

/* Returns the roster that it had, so that the caller can take reports from it. */
static Roster *
list_folder (StClassTab *self)
{
  g_autoptr (GError) error = NULL;
  Roster *old = self->roster;

  self->roster = roster_new ((const char *[]){ st_test_tab_get_path (self), NULL }, NULL, &error);
  if (self->roster == NULL)
    self->roster = roster_new_empty ();
  if (error != NULL)
    st_test_tab_show_news (self, error->message);
  else if (roster_size (old) == 0)
    st_test_tab_show_news (self, NULL);
  self->stamp = stamp_files (self->roster);
  return old;
}

/* Lists the folder anew, with all the results that are known. */
static void
refresh (StClassTab *self)
{
  g_autoptr (Roster) old = list_folder (self);

  /* The state folder may be one that cannot be written. */
  roster_take_reports (self->roster, old);
  kept_reports_fill (self->roster);
  update_table (self);

  guint tested = roster_count_tested (self->roster);
  const char *label = tested > 0 ? _ ("_Test Again") : _ ("_Test All");

  st_test_bar_show_idle (st_test_tab_get_bar (self), label, tested < roster_size (self->roster));
}

static void
st_class_tab_start (StTestTab *tab)
{
  StClassTab *self = ST_CLASS_TAB (tab);

  roster_free (list_folder (self));
  update_table (self);

  g_auto (GStrv) paths = roster_list_paths (self->roster);

  if (*paths != NULL)
    st_test_tab_run (tab, (const char *const *) paths, NULL);
}

static void
st_class_tab_report (StTestTab *tab, guint index, TestReport *report)
{
  StClassTab *self = ST_CLASS_TAB (tab);
  Submission *submission = roster_get (self->roster, index);

  g_clear_pointer (&submission->report, test_report_unref);
  submission->report = test_report_ref (report);
  update_row (self, index);
  update_summary (self);
}

static void
st_class_tab_finished (StTestTab *tab)
{
  refresh (ST_CLASS_TAB (tab));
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
open_submission (StClassTab *self, guint index)
{
  const Submission *submission = roster_get (self->roster, index);
  GtkWidget *workspace = gtk_widget_get_ancestor (GTK_WIDGET (self), ST_TYPE_WORKSPACE);
  g_autofree char *uri = g_filename_to_uri (submission->path, NULL, NULL);

  gtk_widget_activate_action (GTK_WIDGET (self), "win.open-recent", "s", uri);

  StTab *tab = st_workspace_get_tab (ST_WORKSPACE (workspace));

  if (!ST_IS_PROGRAM_TAB (tab))
    return;
  st_test_tab_set_target (tab, st_test_tab_get_target (self));
  st_program_tab_adopt (ST_PROGRAM_TAB (tab), submission->student,
                        submission->report != NULL ? submission->report : submission->outdated);
}

static void
on_open (GtkWidget *widget, const char *action, GVariant *parameter)
{
  guint index = g_variant_get_uint32 (parameter);

  if (index < roster_size (ST_CLASS_TAB (widget)->roster))
    open_submission (ST_CLASS_TAB (widget), index);
}

static void
on_row_activated (StClassTab *self, GtkListBoxRow *row)
{
  open_submission (self, gtk_list_box_row_get_index (row));
}

static void
on_table_named (GtkWindow *parent, GFile *file, gpointer data)
{
  const char *path = g_file_peek_path (file);
  g_autoptr (GError) error = NULL;

  if (path == NULL)
    show_error (parent, _ ("Cannot Save the Table"), _ ("Choose a folder on this computer."));
  else if (!class_csv_save (ST_CLASS_TAB (data)->roster, path, &error))
    show_error (parent, _ ("Cannot Save the Table"), error->message);
  else
    st_tab_notify (data, _ ("The table was saved"));
}

/* It is offered beside the class, where it will not be listed as one of its files. */
static void
on_save (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autoptr (GFile) folder = g_file_new_for_path (st_test_tab_get_path (widget));
  g_autoptr (GFile) parent = g_file_get_parent (folder);
  g_autofree char *stem = file_basename_to_text (st_test_tab_get_path (widget));
  g_autofree char *name = g_strconcat (stem, ".csv", NULL);

  choose_file_to_save (GTK_WINDOW (gtk_widget_get_root (widget)), _ ("Save the Table"), parent,
                       name, (const char *[]){ "*.csv", NULL }, on_table_named,
                       g_object_ref (widget), g_object_unref);
}

static void
st_class_tab_describe (StTab *tab, TabInfo *info)
{
  info->title = file_basename_to_text (st_test_tab_get_path (tab));
  info->path = g_strdup (st_test_tab_get_path (tab));
  info->icon = "folder-symbolic";
}

/* A monitor for each student's folder would be hundreds, and none works on a network drive. */
static gboolean
look_at_files (gpointer data)
{
  StClassTab *self = data;

  if (!st_test_tab_is_running (self) && stamp_files (self->roster) != self->stamp)
    refresh (self);
  return G_SOURCE_CONTINUE;
}

static void
st_class_tab_set_shown (StTab *tab, gboolean shown)
{
  StClassTab *self = ST_CLASS_TAB (tab);

  g_clear_handle_id (&self->look_timer, g_source_remove);
  if (!shown)
    return;
  self->look_timer = g_timeout_add_seconds (SECONDS_BETWEEN_LOOKS, look_at_files, self);
  if (!st_test_tab_is_running (self))
    refresh (self);
}

static void
st_class_tab_finalize (GObject *object)
{
  g_clear_handle_id (&ST_CLASS_TAB (object)->look_timer, g_source_remove);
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
  gtk_widget_class_install_action (widget_class, "class.open", "u", on_open);
  gtk_widget_class_install_action (widget_class, "class.save", NULL, on_save);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH ("class-tab.ui"));
  gtk_widget_class_bind_template_child (widget_class, StClassTab, paned);
  gtk_widget_class_bind_template_child (widget_class, StClassTab, table);
  gtk_widget_class_bind_template_child (widget_class, StClassTab, counts);
  gtk_widget_class_bind_template_child (widget_class, StClassTab, hint);
  gtk_widget_class_bind_template_child (widget_class, StClassTab, tallies);
  gtk_widget_class_bind_template_child (widget_class, StClassTab, left_out);
  gtk_widget_class_bind_template_child (widget_class, StClassTab, notes);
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

  StTab *tab = st_test_tab_new (ST_TYPE_CLASS_TAB, path, launch);

  if (st_test_tab_get_target (tab) != NULL)
    return tab;
  kept_reports_fill (roster);

  g_autofree char *target = target_guess_for_class (roster, path);

  st_test_tab_set_target (tab, target);
  return tab;
}

const TabKind class_tab_kind = {
  .name = "class",
  .get_type = st_class_tab_get_type,
  .restore = restore,
  .accepts = accepts,
  .open = open_path,
};
