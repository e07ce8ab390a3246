#include "app/tabs/tab.h"

typedef struct
{
  char *id;
  StPage *page;
  Limits limits;
  gboolean shown;
  gboolean presenting;
} StTabPrivate;

static guint changed_signal;
static guint notice_signal;
static guint spawn_signal;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (StTab, st_tab, ADW_TYPE_BIN)

#define PRIVATE(tab) ((StTabPrivate *) st_tab_get_instance_private (tab))

void
tab_info_clear (TabInfo *info)
{
  g_free (info->title);
  g_free (info->name);
  g_free (info->path);
}

TabInfo
st_tab_describe (StTab *self)
{
  TabInfo info = { NULL };

  ST_TAB_GET_CLASS (self)->describe (self, &info);
  if (info.name == NULL)
    info.name = g_strdup (info.title);
  return info;
}

void
st_tab_tell (StTab *self, Change changes)
{
  g_signal_emit (self, changed_signal, 0, changes);
}

void
st_tab_notify (StTab *self, const char *text)
{
  g_signal_emit (self, notice_signal, 0, text);
}

void
st_tab_spawn (StTab *self, StTab *other)
{
  g_autoptr (StTab) held = g_object_ref_sink (other);

  g_signal_emit (self, spawn_signal, 0, held);
}

static void
on_page_changed (StTab *self, Change changes)
{
  if ((changes & CHANGE_NOTICE) && st_tab_is_shown (self))
    st_tab_notify (self, st_tab_get_tutor (self)->updates.notice);
  st_tab_tell (self, changes);
}

static void
on_page_notify (StTab *self)
{
  st_tab_tell (self, CHANGE_MODE);
}

static void
release_page (StTab *self)
{
  g_autoptr (StPage) page = g_steal_pointer (&PRIVATE (self)->page);

  if (page == NULL)
    return;
  g_signal_handlers_disconnect_by_func (page, on_page_changed, self);
  g_signal_handlers_disconnect_by_func (page, on_page_notify, self);
}

void
st_tab_set_page (StTab *self, StPage *page)
{
  StTabPrivate *priv = PRIVATE (self);

  release_page (self);
  if (page != NULL)
    {
      priv->page = g_object_ref (page);
      if (priv->presenting)
        g_object_set (page, "presenting", TRUE, NULL);
      g_signal_connect_swapped (page, "changed", G_CALLBACK (on_page_changed), self);
      g_signal_connect_swapped (page, "notify", G_CALLBACK (on_page_notify), self);
      tutor_set_visible (st_pane_get_tutor (page), priv->shown);
    }
  st_tab_tell (self, CHANGE_ALL);
}

StPage *
st_tab_get_page (StTab *self)
{
  return self != NULL ? PRIVATE (self)->page : NULL;
}

Tutor *
st_tab_get_tutor (StTab *self)
{
  return st_tab_get_page (self) != NULL ? st_pane_get_tutor (st_tab_get_page (self)) : NULL;
}

const char *
st_tab_get_id (StTab *self)
{
  return PRIVATE (self)->id;
}

void
st_tab_set_id (StTab *self, const char *id)
{
  g_free (PRIVATE (self)->id);
  PRIVATE (self)->id = g_strdup (id);
}

char *
st_tab_write_draft (StTab *self)
{
  const StTabClass *klass = ST_TAB_GET_CLASS (self);

  return klass->write_draft != NULL ? klass->write_draft (self) : NULL;
}

char *
st_tab_digest_work (StTab *self)
{
  if (ST_TAB_GET_CLASS (self)->digest_work != NULL)
    return ST_TAB_GET_CLASS (self)->digest_work (self);

  g_autofree char *draft = st_tab_write_draft (self);

  return g_compute_checksum_for_string (G_CHECKSUM_SHA256, draft != NULL ? draft : "", -1);
}

gboolean
st_tab_is_shown (StTab *self)
{
  return PRIVATE (self)->shown;
}

void
st_tab_set_shown (StTab *self, gboolean shown)
{
  if (shown == PRIVATE (self)->shown)
    return;
  PRIVATE (self)->shown = shown;
  if (st_tab_get_tutor (self) != NULL)
    tutor_set_visible (st_tab_get_tutor (self), shown);
  if (ST_TAB_GET_CLASS (self)->set_shown != NULL)
    ST_TAB_GET_CLASS (self)->set_shown (self, shown);
}

void
st_tab_set_presenting (StTab *self, gboolean presenting)
{
  PRIVATE (self)->presenting = presenting;
  if (PRIVATE (self)->page != NULL)
    g_object_set (PRIVATE (self)->page, "presenting", presenting, NULL);
}

Limits
st_tab_get_limits (StTab *self)
{
  return PRIVATE (self)->limits;
}

void
st_tab_set_limits (StTab *self, Limits limits)
{
  Limits old = PRIVATE (self)->limits;

  PRIVATE (self)->limits = limits;
  if (st_tab_get_tutor (self) != NULL
      && (limits.seconds != old.seconds || limits.max_memory != old.max_memory))
    tutor_set_limits (st_tab_get_tutor (self), limits);
}

void
st_tab_focus (StTab *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  if (PRIVATE (self)->page != NULL)
    st_page_focus (PRIVATE (self)->page);
  else if (gtk_widget_get_root (widget) != NULL && !gtk_widget_grab_focus (widget)
           && gtk_widget_get_focus_child (widget) == NULL)
    gtk_widget_child_focus (widget, GTK_DIR_TAB_FORWARD);
}

void
st_tab_close (StTab *self)
{
  st_tab_set_shown (self, FALSE);
  if (ST_TAB_GET_CLASS (self)->close != NULL)
    ST_TAB_GET_CLASS (self)->close (self);
}

static void
st_tab_dispose (GObject *object)
{
  release_page (ST_TAB (object));
  G_OBJECT_CLASS (st_tab_parent_class)->dispose (object);
}

static void
st_tab_finalize (GObject *object)
{
  g_free (PRIVATE (ST_TAB (object))->id);
  G_OBJECT_CLASS (st_tab_parent_class)->finalize (object);
}

static guint
add_signal (const char *name, GType parameter)
{
  return g_signal_new (name, ST_TYPE_TAB, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                       parameter);
}

static void
st_tab_class_init (StTabClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = st_tab_dispose;
  G_OBJECT_CLASS (klass)->finalize = st_tab_finalize;
  changed_signal = add_signal ("changed", G_TYPE_UINT);
  notice_signal = add_signal ("notice", G_TYPE_STRING);
  spawn_signal = add_signal ("spawn", ST_TYPE_TAB);
}

static void
st_tab_init (StTab *self)
{
  PRIVATE (self)->id = g_uuid_string_random ();
}
