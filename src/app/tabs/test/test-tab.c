#include "app/tabs/test/test-tab.h"

#include "app/tabs/test/problem-tab.h"
#include "app/tabs/test/test-job.h"
#include "tools/test-target.h"

typedef struct
{
  StTestBar *bar;
  GtkLabel *news;
  AdwBin *content;
  char *path;
  TestJob *job;
} StTestTabPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (StTestTab, st_test_tab, ST_TYPE_TAB)

static StTestTabPrivate *
get_parts (gpointer tab)
{
  return st_test_tab_get_instance_private (tab);
}

static StTargetChooser *
get_chooser (gpointer tab)
{
  return st_test_bar_get_chooser (get_parts (tab)->bar);
}

const char *
st_test_tab_get_target (gpointer tab)
{
  return st_target_chooser_get_target (get_chooser (tab));
}

static void
keep_draft (StTab *tab)
{
  st_tab_tell (tab, CHANGE_DRAFT);
}

void
st_test_tab_set_target (gpointer tab, const char *target)
{
  st_target_chooser_set_target (get_chooser (tab), target);
  keep_draft (tab);
}

/* Two programs of one folder, as when several are dropped at once. */
static gboolean
are_neighbors (StTab *tab, StTab *other)
{
  g_autofree char *folder = g_path_get_dirname (get_parts (tab)->path);
  g_autofree char *other_folder = g_path_get_dirname (get_parts (other)->path);

  if (g_file_test (get_parts (tab)->path, G_FILE_TEST_IS_DIR)
      || G_OBJECT_TYPE (tab) != G_OBJECT_TYPE (other))
    return FALSE;
  return g_str_equal (folder, other_folder);
}

void
st_test_tab_follow (StTab *tab, StTab *before)
{
  const char *folder = NULL;

  if (!ST_IS_TEST_TAB (tab) || st_test_tab_is_running (tab))
    return;
  if (ST_IS_PROBLEM_TAB (before))
    folder = st_problem_tab_get_folder (ST_PROBLEM_TAB (before));
  if (ST_IS_TEST_TAB (before) && st_test_tab_get_target (tab) == NULL
      && are_neighbors (tab, before))
    folder = st_test_tab_get_target (before);
  if (target_is_folder (folder))
    st_test_tab_set_target (tab, folder);
}

StTab *
st_test_tab_new (GType type, const char *path, const Launch *launch)
{
  StTab *tab = g_object_new (type, NULL);

  get_parts (tab)->path = g_strdup (path);
  st_test_bar_set_path (get_parts (tab)->bar, path);
  if (launch != NULL && launch->options.hints.puzzle != NULL)
    st_test_tab_set_target (tab, launch->options.hints.puzzle->id);
  return tab;
}

/* A draft is the URI of the file, and perhaps a line with the target. */
static char *
st_test_tab_write_draft (StTab *tab)
{
  g_autofree char *uri = g_filename_to_uri (get_parts (tab)->path, NULL, NULL);
  g_autofree char *target = NULL;

  if (st_test_tab_get_target (tab) != NULL)
    target = g_uri_escape_string (st_test_tab_get_target (tab), NULL, FALSE);
  return g_strjoin ("\n", uri, target, NULL);
}

StTab *
st_test_tab_restore (GType type, const char *draft)
{
  g_auto (GStrv) lines = g_strsplit (draft, "\n", 2);
  g_autofree char *path = *lines != NULL ? g_filename_from_uri (lines[0], NULL, NULL) : NULL;

  if (path == NULL)
    return NULL;

  StTab *tab = st_test_tab_new (type, path, NULL);
  g_autofree char *target = g_uri_unescape_string (lines[1], NULL);

  st_test_tab_set_target (tab, target);
  return tab;
}

void
st_test_tab_set_content (gpointer tab, GtkWidget *content)
{
  adw_bin_set_child (get_parts (tab)->content, content);
}

const char *
st_test_tab_get_path (gpointer tab)
{
  return get_parts (tab)->path;
}

StTestBar *
st_test_tab_get_bar (gpointer tab)
{
  return get_parts (tab)->bar;
}

void
st_test_tab_show_news (gpointer tab, const char *text)
{
  st_label_take_text (get_parts (tab)->news, g_strdup (text));
}

gboolean
st_test_tab_is_running (gpointer tab)
{
  return get_parts (tab)->job != NULL;
}

static void
stop_job (StTab *tab)
{
  g_clear_pointer (&get_parts (tab)->job, test_job_stop);
}

static void
on_progress (gpointer tab, double share, guint tried)
{
  st_test_bar_show_progress (get_parts (tab)->bar, share);
  if (ST_TEST_TAB_GET_CLASS (tab)->progress != NULL)
    ST_TEST_TAB_GET_CLASS (tab)->progress (tab, tried);
}

static void
on_report (gpointer tab, guint index, TestReport *report)
{
  ST_TEST_TAB_GET_CLASS (tab)->report (tab, index, report);
}

static void
on_finished (gpointer tab, const GError *error)
{
  stop_job (tab);
  ST_TEST_TAB_GET_CLASS (tab)->finished (tab);
  if (error != NULL)
    st_test_tab_show_news (tab, error->message);
}

void
st_test_tab_run (gpointer tab, const char *const *paths, const TestReport *last)
{
  static const TestListener listener = { on_progress, on_report, on_finished };
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) judges = target_list_judges (st_test_tab_get_target (tab), &error);
  Limits limits = st_tab_get_limits (tab);
  TestOptions options = { .judges = judges,
                          .seconds = limits.seconds,
                          .memory = limits.max_memory };

  if (judges == NULL)
    {
      on_finished (tab, error);
      return;
    }
  if (last != NULL)
    options.first = (OwnInput){ last->judge, last->input };
  get_parts (tab)->job = test_job_start (paths, &options, &listener, tab);
  on_progress (tab, 0, 0);
}

static void
start (gpointer tab)
{
  stop_job (tab);
  st_test_tab_show_news (tab, NULL);
  ST_TEST_TAB_GET_CLASS (tab)->start (tab);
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
on_choose (GtkWidget *widget, const char *action, GVariant *parameter)
{
  st_target_chooser_open (get_chooser (widget));
}

/* It only names a file, and so holds no work that could be lost. */
static char *
st_test_tab_digest_work (StTab *tab)
{
  return g_strdup ("");
}

static gboolean
st_test_tab_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (get_parts (widget)->bar));
}

static void
st_test_tab_finalize (GObject *object)
{
  stop_job (ST_TAB (object));
  g_free (get_parts (object)->path);
  G_OBJECT_CLASS (st_test_tab_parent_class)->finalize (object);
}

static void
st_test_tab_class_init (StTestTabClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = st_test_tab_finalize;
  widget_class->grab_focus = st_test_tab_grab_focus;
  ST_TAB_CLASS (klass)->write_draft = st_test_tab_write_draft;
  ST_TAB_CLASS (klass)->digest_work = st_test_tab_digest_work;
  ST_TAB_CLASS (klass)->close = stop_job;
  gtk_widget_class_install_action (widget_class, "test.start", NULL, on_start);
  gtk_widget_class_install_action (widget_class, "test.stop", NULL, on_stop);
  gtk_widget_class_install_action (widget_class, "test.choose", NULL, on_choose);
  g_type_ensure (ST_TYPE_TEST_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH ("test-tab.ui"));
  gtk_widget_class_bind_template_child_private (widget_class, StTestTab, bar);
  gtk_widget_class_bind_template_child_private (widget_class, StTestTab, news);
  gtk_widget_class_bind_template_child_private (widget_class, StTestTab, content);
}

static void
st_test_tab_init (StTestTab *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_swapped (get_chooser (self), "changed", G_CALLBACK (keep_draft), self);
}
