#include "app/tabs/workspace.h"

#include "app/tabs/gallery-tab.h"
#include "app/tabs/notices.h"

/* The editor needs the keys with Home and End, and win.tab has the digits. */
#define TAB_KEYS                                                                                   \
  (ADW_TAB_VIEW_SHORTCUT_CONTROL_TAB | ADW_TAB_VIEW_SHORTCUT_CONTROL_SHIFT_TAB                     \
   | ADW_TAB_VIEW_SHORTCUT_CONTROL_PAGE_UP | ADW_TAB_VIEW_SHORTCUT_CONTROL_PAGE_DOWN               \
   | ADW_TAB_VIEW_SHORTCUT_CONTROL_SHIFT_PAGE_UP | ADW_TAB_VIEW_SHORTCUT_CONTROL_SHIFT_PAGE_DOWN)

struct _StWorkspace
{
  AdwBin parent_instance;

  AdwToastOverlay *toasts;
  AdwTabView *view;
  StTab *tab;       /* the selected one */
  StTab *discarded; /* the one that is closing without a question */
  Limits limits;
  gboolean on_screen;
  gboolean presenting;
  gboolean hides_icons;
};

enum
{
  TAB_CHANGED,
  TAB_CLOSED,
  CONFIRM_CLOSE,
  SWITCHED,
  ARRANGED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (StWorkspace, st_workspace, ADW_TYPE_BIN)

AdwTabView *
st_workspace_get_view (StWorkspace *self)
{
  return self->view;
}

GtkWindow *
st_workspace_get_window (StWorkspace *self)
{
  return GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));
}

int
st_workspace_count (StWorkspace *self)
{
  return self->view != NULL ? adw_tab_view_get_n_pages (self->view) : 0;
}

StTab *
st_workspace_get_nth (StWorkspace *self, int position)
{
  return ST_TAB (adw_tab_page_get_child (adw_tab_view_get_nth_page (self->view, position)));
}

int
st_workspace_locate (StWorkspace *self, StTab *tab)
{
  int position = st_workspace_count (self) - 1;

  while (position >= 0 && st_workspace_get_nth (self, position) != tab)
    position--;
  return position;
}

StTab *
st_workspace_get_tab (StWorkspace *self)
{
  return self->tab;
}

StPage *
st_workspace_get_page (StWorkspace *self)
{
  return st_tab_get_page (self->tab);
}

Tutor *
st_workspace_get_tutor (StWorkspace *self)
{
  return st_tab_get_tutor (self->tab);
}

static AdwTabPage *
get_slot (StWorkspace *self, StTab *tab)
{
  return adw_tab_view_get_page (self->view, GTK_WIDGET (tab));
}

static void
label_tab (StWorkspace *self, StTab *tab)
{
  g_auto (TabInfo) info = st_tab_describe (tab);
  g_autofree char *title = g_strconcat (info.unsaved ? "• " : "", info.title, NULL);
  g_autofree char *name =
    info.path != NULL ? g_filename_display_name (info.path) : g_strdup (info.name);
  g_autofree char *tooltip = g_markup_escape_text (name, -1);
  g_autoptr (GIcon) icon =
    info.icon != NULL && !self->hides_icons ? g_themed_icon_new (info.icon) : NULL;

  g_object_set (get_slot (self, tab), "title", g_strdelimit (title, "\r\n", ' '), "tooltip",
                tooltip, "icon", icon, NULL);
}

void
st_workspace_set_hides_icons (StWorkspace *self, gboolean hides_icons)
{
  if (hides_icons == self->hides_icons)
    return;
  self->hides_icons = hides_icons;
  for (int i = 0; i < st_workspace_count (self); i++)
    label_tab (self, st_workspace_get_nth (self, i));
}

static void
on_tab_changed (StWorkspace *self, Change changes, StTab *tab)
{
  if ((changes & CHANGE_DRAFT) && st_workspace_locate (self, tab) >= 0)
    label_tab (self, tab);
  g_signal_emit (self, signals[TAB_CHANGED], 0, tab, changes);
}

static void
on_spawn (StWorkspace *self, StTab *other, StTab *tab)
{
  st_workspace_insert (self, other, st_workspace_locate (self, tab) + 1);
  st_workspace_select (self, other);
}

void
st_workspace_insert (StWorkspace *self, StTab *tab, int position)
{
  st_tab_set_limits (tab, self->limits);
  st_tab_set_presenting (tab, self->presenting);
  g_signal_connect_swapped (tab, "changed", G_CALLBACK (on_tab_changed), self);
  g_signal_connect_swapped (tab, "notice", G_CALLBACK (st_workspace_toast), self);
  g_signal_connect_swapped (tab, "spawn", G_CALLBACK (on_spawn), self);
  adw_tab_view_insert (self->view, GTK_WIDGET (tab),
                       (int) MIN ((guint) position, (guint) st_workspace_count (self)));
  on_tab_changed (self, CHANGE_DRAFT, tab);
}

void
st_workspace_select (StWorkspace *self, StTab *tab)
{
  adw_tab_view_set_selected_page (self->view, get_slot (self, tab));
}

void
st_workspace_put (StWorkspace *self, StTab *tab, StTab *old)
{
  st_workspace_insert (self, tab, old != NULL ? st_workspace_locate (self, old) : -1);
  st_workspace_select (self, tab);
  if (old != NULL)
    st_workspace_discard (self, old);
}

void
st_workspace_close (StWorkspace *self, StTab *tab)
{
  if (st_workspace_locate (self, tab) >= 0)
    adw_tab_view_close_page (self->view, get_slot (self, tab));
}

void
st_workspace_discard (StWorkspace *self, StTab *tab)
{
  self->discarded = tab;
  st_workspace_close (self, tab);
  self->discarded = NULL;
}

static void
end_tab (StWorkspace *self, StTab *tab)
{
  g_signal_handlers_disconnect_by_data (tab, self);
  st_tab_close (tab);
}

static gboolean
on_close_page (StWorkspace *self, AdwTabPage *slot)
{
  g_autoptr (StTab) tab = g_object_ref (ST_TAB (adw_tab_page_get_child (slot)));
  g_auto (TabInfo) info = st_tab_describe (tab);
  gboolean closes = !info.unsaved || tab == self->discarded;

  if (closes && st_workspace_count (self) == 1)
    st_workspace_insert (self, st_gallery_tab_new (), -1);
  g_signal_emit (self, signals[closes ? TAB_CLOSED : CONFIRM_CLOSE], 0, tab);
  if (closes)
    end_tab (self, tab);
  adw_tab_view_close_page_finish (self->view, slot, closes);
  return GDK_EVENT_STOP;
}

static void
on_selected (StWorkspace *self)
{
  AdwTabPage *slot = adw_tab_view_get_selected_page (self->view);
  StTab *tab = slot != NULL ? ST_TAB (adw_tab_page_get_child (slot)) : NULL;
  g_autoptr (StTab) old = self->tab;

  self->tab = tab != NULL ? g_object_ref (tab) : NULL;
  if (tab == old)
    return;
  if (old != NULL)
    st_tab_set_shown (old, FALSE);
  if (tab != NULL)
    st_tab_set_shown (tab, self->on_screen);
  g_signal_emit (self, signals[SWITCHED], 0);
  st_workspace_focus (self);
}

static void
on_arranged (StWorkspace *self)
{
  g_signal_emit (self, signals[ARRANGED], 0);
}

/* There is one window, so a tab that is dragged out of it comes back. */
static AdwTabView *
on_create_window (AdwTabView *view)
{
  return view;
}

void
st_workspace_set_on_screen (StWorkspace *self, gboolean on_screen)
{
  self->on_screen = on_screen;
  if (self->tab != NULL)
    st_tab_set_shown (self->tab, on_screen);
}

void
st_workspace_set_presenting (StWorkspace *self, gboolean presenting)
{
  self->presenting = presenting;
  for (int i = 0; i < st_workspace_count (self); i++)
    st_tab_set_presenting (st_workspace_get_nth (self, i), presenting);
}

void
st_workspace_set_limits (StWorkspace *self, Limits limits)
{
  self->limits = limits;
  for (int i = 0; i < st_workspace_count (self); i++)
    st_tab_set_limits (st_workspace_get_nth (self, i), limits);
}

void
st_workspace_focus (StWorkspace *self)
{
  if (self->tab != NULL)
    st_tab_focus (self->tab);
}

void
st_workspace_offer (StWorkspace *self, const char *text, const char *label, const char *action)
{
  notices_show (self->toasts, text, label, action);
}

void
st_workspace_toast (StWorkspace *self, const char *text)
{
  st_workspace_offer (self, text, NULL, NULL);
}

static void
st_workspace_dispose (GObject *object)
{
  StWorkspace *self = ST_WORKSPACE (object);

  for (int i = 0; i < st_workspace_count (self); i++)
    end_tab (self, st_workspace_get_nth (self, i));
  if (self->view != NULL)
    g_signal_handlers_disconnect_by_data (self->view, self);
  self->view = NULL;
  g_clear_object (&self->tab);
  G_OBJECT_CLASS (st_workspace_parent_class)->dispose (object);
}

static guint
add_signal (const char *name, guint n_parameters)
{
  return g_signal_newv (name, ST_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST, NULL, NULL, NULL, NULL,
                        G_TYPE_NONE, n_parameters, (GType[]){ ST_TYPE_TAB, G_TYPE_UINT });
}

static void
st_workspace_class_init (StWorkspaceClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = st_workspace_dispose;
  signals[TAB_CHANGED] = add_signal ("tab-changed", 2);
  signals[TAB_CLOSED] = add_signal ("tab-closed", 1);
  signals[CONFIRM_CLOSE] = add_signal ("confirm-close", 1);
  signals[SWITCHED] = add_signal ("switched", 0);
  signals[ARRANGED] = add_signal ("arranged", 0);
}

static void
st_workspace_init (StWorkspace *self)
{
  self->view = g_object_new (ADW_TYPE_TAB_VIEW, "shortcuts", TAB_KEYS, NULL);
  self->toasts = g_object_new (ADW_TYPE_TOAST_OVERLAY, "child", self->view, NULL);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->toasts));
  g_signal_connect_swapped (self->view, "notify::selected-page", G_CALLBACK (on_selected), self);
  g_signal_connect_swapped (self->view, "notify::n-pages", G_CALLBACK (on_arranged), self);
  g_signal_connect_swapped (self->view, "page-reordered", G_CALLBACK (on_arranged), self);
  g_signal_connect_swapped (self->view, "close-page", G_CALLBACK (on_close_page), self);
  g_signal_connect (self->view, "create-window", G_CALLBACK (on_create_window), self);
}
