#include "app/window/window.h"

#include "app/desktop.h"
#include "app/dialogs/dialogs.h"
#include "app/tabs/puzzle/puzzle-tab.h"
#include "app/window/exporter.h"
#include "app/window/focus.h"
#include "app/window/imports.h"
#include "app/window/keys.h"
#include "app/window/library.h"
#include "app/window/presenting.h"
#include "app/window/saver.h"
#include "app/window/search-actions.h"
#include "app/window/session.h"
#include "app/window/tab-actions.h"
#include "app/window/tab-choice.h"

#include <glib/gi18n.h>
#include <string.h>

/* In pixels: the narrowest tab of libadwaita, its close button and margins, and its icon. */
#define NARROWEST_TAB 118
#define TAB_TRIM 40
#define TAB_ICON 36

/* In a narrower window, Present gives up its word and Save is only in the menu, so that five tabs
 * fit. */
#define ROOMY_WIDTH 1150

struct _StWindow
{
  AdwApplicationWindow parent_instance;

  GtkWidget *header;
  GtkWidget *worded_buttons;
  AdwTabBar *tab_bar;
  GMenu *recent_menu;
  GMenu *examples_menu;
  StWorkspace *workspace;

  GSettings *settings;
  Session *session;
  Opener *opener;
  Imports *imports;
  Library *library;
  Saver *saver;
  Exporter *exporter;
  TabActions *tab_actions;
  FocusKeeper *focus_keeper;
  int width;
  int bar_width;
  guint header_check;
  gboolean may_close;
};

G_DEFINE_FINAL_TYPE (StWindow, st_window, ADW_TYPE_APPLICATION_WINDOW)

StWorkspace *
st_window_get_workspace (StWindow *self)
{
  return self->workspace;
}

StPage *
st_window_get_page (StWindow *self)
{
  return st_workspace_get_page (self->workspace);
}

Tutor *
st_window_get_tutor (StWindow *self)
{
  return st_workspace_get_tutor (self->workspace);
}

void
st_window_show_puzzle (StWindow *self, const Puzzle *puzzle)
{
  tab_choice_show_puzzle (self->workspace, puzzle);
}

void
st_window_toast (StWindow *self, const char *text)
{
  st_workspace_toast (self->workspace, text);
}

char *
st_window_open_file (StWindow *self, GFile *file, const Launch *launch)
{
  return opener_open_file (self->opener, file, launch);
}

char *
st_window_open_bytes (StWindow *self, GBytes *bytes, const char *name, const Launch *launch)
{
  return opener_open_bytes (self->opener, bytes, name, launch);
}

void
st_window_open_text (StWindow *self, const char *text, const char *name)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  g_free (st_window_open_bytes (self, bytes, name, NULL));
}

void
st_window_save_to (StWindow *self, const char *path)
{
  saver_save_to (self->saver, path);
}

void
st_window_export_to (StWindow *self, ExportView view, const char *path)
{
  exporter_export_to (self->exporter, view, path);
}

static int
measure_widest_title (StWindow *self)
{
  AdwTabView *view = st_workspace_get_view (self->workspace);
  int widest = 0;

  for (int i = 0; i < adw_tab_view_get_n_pages (view); i++)
    {
      const char *title = adw_tab_page_get_title (adw_tab_view_get_nth_page (view, i));
      int width = 0;

      /* The mark of unsaved changes must not move the tabs. */
      if (g_str_has_prefix (title, "• "))
        title += strlen ("• ");

      g_autoptr (PangoLayout) layout =
        gtk_widget_create_pango_layout (GTK_WIDGET (self->tab_bar), title);

      pango_layout_get_pixel_size (layout, &width, NULL);
      widest = MAX (widest, width);
    }
  return widest;
}

/* A crowded bar would cut the titles. So the icons give way first. If that is not enough, as for
 * a lesson's title, the tabs get wider and the bar scrolls. */
static void
fit_tabs (StWindow *self)
{
  int count = MAX (st_workspace_count (self->workspace), 1);
  int share = MAX (gtk_widget_get_width (GTK_WIDGET (self->tab_bar)) / count, NARROWEST_TAB);
  int needed = measure_widest_title (self) + TAB_TRIM;

  st_workspace_set_hides_icons (self->workspace, needed + TAB_ICON > share);
  st_widget_set_class (self->tab_bar, "long-titles", needed > share);
}

static void
update_title (StWindow *self)
{
  if (st_workspace_get_tab (self->workspace) == NULL)
    return;

  g_auto (TabInfo) info = st_tab_describe (st_workspace_get_tab (self->workspace));
  g_autofree char *title =
    g_strdup_printf ("%s%s – %s", info.unsaved ? "• " : "", info.name, _ ("Search Tutor"));

  gtk_window_set_title (GTK_WINDOW (self), title);
  fit_tabs (self);
}

static void
on_tab_changed (StWindow *self, StTab *tab, Change changes)
{
  if (changes & CHANGE_DRAFT)
    update_title (self);
}

static void
on_surface_state (StWindow *self, GParamSpec *spec, GdkToplevel *surface)
{
  if (self->session != NULL)
    st_workspace_set_on_screen (self->workspace,
                                !(gdk_toplevel_get_state (surface) & GDK_TOPLEVEL_STATE_MINIMIZED));
}

/* libadwaita 1.2 scrolls to a tab only as it is selected, and wrongly before the first layout. */
static gboolean
fit_header (gpointer data)
{
  StWindow *self = data;

  self->header_check = 0;
  gtk_widget_set_visible (self->worded_buttons,
                          gtk_widget_get_width (GTK_WIDGET (self)) >= ROOMY_WIDTH);
  fit_tabs (self);
  g_object_notify (G_OBJECT (st_workspace_get_view (self->workspace)), "selected-page");
  return G_SOURCE_REMOVE;
}

static void
st_window_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  StWindow *self = ST_WINDOW (widget);

  GTK_WIDGET_CLASS (st_window_parent_class)->size_allocate (widget, width, height, baseline);

  int bar_width = gtk_widget_get_width (GTK_WIDGET (self->tab_bar));

  if ((width != self->width || bar_width != self->bar_width) && self->header_check == 0)
    self->header_check = g_idle_add (fit_header, self);
  self->width = width;
  self->bar_width = bar_width;
}

static void
on_realize (StWindow *self)
{
  g_signal_connect_object (gtk_native_get_surface (GTK_NATIVE (self)), "notify::state",
                           G_CALLBACK (on_surface_state), self, G_CONNECT_SWAPPED);
}

/* The user may be back from another editor. */
static void
on_active (StWindow *self)
{
  StTab *tab = self->session != NULL ? st_workspace_get_tab (self->workspace) : NULL;

  if (gtk_window_is_active (GTK_WINDOW (self)) && ST_IS_PUZZLE_TAB (tab))
    st_puzzle_tab_check_file (ST_PUZZLE_TAB (tab));
}

static void
remember_size (StWindow *self)
{
  g_autoptr (GVariant) chosen = g_settings_get_user_value (self->settings, "window-height");

  g_settings_bind (self->settings, "window-width", self, "default-width", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (self->settings, "window-height", self, "default-height",
                   G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (self->settings, "window-maximized", self, "maximized", G_SETTINGS_BIND_DEFAULT);
  desktop_fit_window (GTK_WINDOW (self), chosen == NULL);
}

static void
add_parts (StWindow *self)
{
  StWorkspace *workspace = self->workspace;
  GActionMap *map = G_ACTION_MAP (self);

  self->session = session_new (workspace, self->settings);
  self->opener = opener_new (workspace, map, self->settings);
  self->imports = imports_new (workspace, self->opener, self->settings, self->recent_menu);
  self->library = library_new (workspace, map, self->settings, self->examples_menu);
  self->saver = saver_new (workspace, map, self->settings);
  self->exporter = exporter_new (workspace, map);
  self->tab_actions = tab_actions_new (workspace, map);
  self->focus_keeper = focus_keeper_new (workspace);
  search_actions_add (workspace);
  presenting_add_actions (workspace, self->header);
  keys_add_to_window (GTK_WINDOW (self));
}

StWindow *
st_window_new (GtkApplication *application, GSettings *settings)
{
  StWindow *self = g_object_new (ST_TYPE_WINDOW, "application", application, NULL);

  self->settings = g_object_ref (settings);
  add_parts (self);
  adw_tab_bar_set_view (self->tab_bar, st_workspace_get_view (self->workspace));
  g_signal_connect_swapped (self->workspace, "switched", G_CALLBACK (update_title), self);
  g_signal_connect_swapped (self->workspace, "arranged", G_CALLBACK (fit_tabs), self);
  g_signal_connect_swapped (self->workspace, "tab-changed", G_CALLBACK (on_tab_changed), self);
  g_signal_connect (self, "realize", G_CALLBACK (on_realize), NULL);
  g_signal_connect (self, "notify::is-active", G_CALLBACK (on_active), NULL);
  st_workspace_set_on_screen (self->workspace, TRUE);
  st_workspace_focus (self->workspace);
  update_title (self);
  remember_size (self);
  return self;
}

static void
welcome (StWindow *self)
{
  g_settings_set_boolean (self->settings, "welcomed", TRUE);
  st_banners_announce (
    st_page_get_banners (st_window_get_page (self)),
    _ (
      "Welcome! Press Space to watch this search, or → for one step. New to search? The first lesson takes five minutes."),
    _ ("Start the First Lesson"), "win.first-lesson");
}

void
st_window_launch (StWindow *self, const Launch *launch)
{
  const Options *options = &launch->options;

  if (options->limits.max_memory > 0 || options->limits.seconds > 0)
    st_workspace_set_limits (self->workspace, options->limits);
  if (launch->files != NULL)
    return;
  if (options->hints.puzzle != NULL)
    st_window_show_puzzle (self, options->hints.puzzle);
  opener_apply (self->opener, launch);
  if (!g_settings_get_boolean (self->settings, "welcomed") && st_window_get_page (self) != NULL)
    welcome (self);
}

static void
close_anyway (GtkWindow *window, const char *answer, gpointer data)
{
  ST_WINDOW (window)->may_close = TRUE;
  gtk_window_close (window);
}

/* Closing loses nothing, and so asks nothing, as long as the drafts can be written. */
static gboolean
st_window_close_request (GtkWindow *window)
{
  const Response responses[] = { { "quit", _ ("_Quit Anyway"), TRUE }, { NULL } };
  StWindow *self = ST_WINDOW (window);
  g_autofree char *complaint = self->may_close ? NULL : session_keep_now (self->session);

  if (complaint == NULL)
    return GTK_WINDOW_CLASS (st_window_parent_class)->close_request (window);
  ask_question (window, _ ("Quit Without Saving?"), complaint, responses, close_anyway, NULL, NULL);
  return GDK_EVENT_STOP;
}

static void
st_window_dispose (GObject *object)
{
  StWindow *self = ST_WINDOW (object);

  if (self->session != NULL)
    g_signal_handlers_disconnect_by_data (self->workspace, self);
  g_clear_handle_id (&self->header_check, g_source_remove);
  g_clear_pointer (&self->focus_keeper, focus_keeper_free);
  g_clear_pointer (&self->tab_actions, tab_actions_free);
  g_clear_pointer (&self->exporter, exporter_free);
  g_clear_pointer (&self->saver, saver_free);
  g_clear_pointer (&self->library, library_free);
  g_clear_pointer (&self->imports, imports_free);
  g_clear_pointer (&self->opener, opener_free);
  g_clear_pointer (&self->session, session_free);
  G_OBJECT_CLASS (st_window_parent_class)->dispose (object);
  g_clear_object (&self->settings);
}

static void
st_window_class_init (StWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = st_window_dispose;
  GTK_WINDOW_CLASS (klass)->close_request = st_window_close_request;
  widget_class->size_allocate = st_window_size_allocate;
  g_type_ensure (ST_TYPE_WORKSPACE);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH ("window.ui"));
  gtk_widget_class_bind_template_child (widget_class, StWindow, header);
  gtk_widget_class_bind_template_child (widget_class, StWindow, tab_bar);
  gtk_widget_class_bind_template_child (widget_class, StWindow, worded_buttons);
  gtk_widget_class_bind_template_child (widget_class, StWindow, recent_menu);
  gtk_widget_class_bind_template_child (widget_class, StWindow, examples_menu);
  gtk_widget_class_bind_template_child (widget_class, StWindow, workspace);
}

/* Once a tab is pulled out of the strip, the header would take the same drag to move the window. */
static gboolean
keep_motion_from_header (GtkEventController *controller, GdkEvent *event)
{
  return gdk_event_get_event_type (event) == GDK_MOTION_NOTIFY
         || gdk_event_get_event_type (event) == GDK_TOUCH_UPDATE;
}

static void
st_window_init (StWindow *self)
{
  GtkEventController *controller = gtk_event_controller_legacy_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect (controller, "event", G_CALLBACK (keep_motion_from_header), NULL);
  gtk_widget_add_controller (GTK_WIDGET (self->tab_bar), controller);
}
