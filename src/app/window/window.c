#include "app/window/window-private.h"

#include "app/desktop.h"
#include "app/settings.h"

#include <glib/gi18n.h>

#define TOAST_SECONDS 4

G_DEFINE_FINAL_TYPE (StWindow, st_window, ADW_TYPE_APPLICATION_WINDOW)

StPage *
st_window_get_page (StWindow *self)
{
  return self->page;
}

Tutor *
st_window_get_tutor (StWindow *self)
{
  return st_pane_get_tutor (self->page);
}

StPage *
st_window_get_page_of (StWindow *self, const Puzzle *puzzle)
{
  return ST_PAGE (adw_view_stack_get_child_by_name (self->stack, puzzle->id));
}

GSimpleAction *
st_window_get_action (StWindow *self, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), name));
}

void
st_window_show_puzzle (StWindow *self, const Puzzle *puzzle)
{
  adw_view_stack_set_visible_child_name (self->stack, puzzle->id);
}

static void
on_toast_dismissed (StWindow *self, AdwToast *toast)
{
  if (self->toast == toast)
    g_clear_weak_pointer (&self->toast);
}

static AdwToast *
create_toast (StWindow *self)
{
  AdwToast *toast = adw_toast_new ("");

  g_set_weak_pointer (&self->toast, toast);
  g_signal_connect_object (toast, "dismissed", G_CALLBACK (on_toast_dismissed), self,
                           G_CONNECT_SWAPPED);
  adw_toast_set_timeout (toast, TOAST_SECONDS);
  return toast;
}

/* A toast on screen is used again, since libadwaita 1.2 crashes if one is dismissed as it slides
 * in. Adding it anew restarts its time. */
void
st_window_toast (StWindow *self, const char *text)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);
  AdwToast *toast = self->toast != NULL ? g_object_ref (self->toast) : create_toast (self);

  adw_toast_set_title (toast, markup);
  adw_toast_overlay_add_toast (self->toasts, toast);
}

static void
update_titles (StWindow *self, StPage *page)
{
  const Tutor *tutor = st_pane_get_tutor (page);
  gboolean unsaved = draft_is_unsaved (tutor_get_draft (tutor));
  g_autofree char *name = draft_get_title (tutor_get_draft (tutor));
  g_autofree char *own = document_get_note (tutor_get_document (tutor), "Title");
  g_autofree char *marked = g_strconcat (unsaved ? "• " : "", *own != '\0' ? own : name, NULL);
  g_autofree char *title =
    g_strdup_printf ("%s%s – %s", unsaved ? "• " : "", name, _ ("Search Tutor"));
  g_autofree char *tab =
    g_strconcat (unsaved ? "• " : "", _ (tutor_get_puzzle (tutor)->title),
                 tutor_get_loss (tutor) != NULL && !tutor_keeps_secrets (tutor) ? " ⚠" : "", NULL);

  adw_view_stack_page_set_title (adw_view_stack_get_page (self->stack, GTK_WIDGET (page)), tab);
  if (page != self->page)
    return;
  gtk_label_set_text (self->document_title, g_strdelimit (marked, "\r\n", ' '));
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->document_title), name);
  gtk_window_set_title (GTK_WINDOW (self), title);
}

static void
note_finished_lesson (StWindow *self, const Tutor *tutor)
{
  const Origin *origin = &tutor_get_draft (tutor)->origin;

  if (origin->kind == ORIGIN_BUILT_IN && g_str_has_prefix (origin->name, LESSON_PREFIX)
      && tutor_get_bookmark (tutor) == tutor_count_bookmarks (tutor) - 1
      && !settings_list_has (self->settings, "finished-lessons",
                             origin->name + strlen (LESSON_PREFIX)))
    {
      settings_list_add (self->settings, "finished-lessons", origin->name + strlen (LESSON_PREFIX),
                         G_MAXUINT);
      update_titles (self, self->page);
    }
}

static void
on_page_changed (StWindow *self, Change changes, StPage *page)
{
  const Tutor *tutor = st_pane_get_tutor (page);

  if (changes & CHANGE_DRAFT)
    update_titles (self, page);
  if (changes & (CHANGE_DRAFT | CHANGE_STEP))
    window_keep_soon (self, page, (changes & CHANGE_DRAFT) != 0);
  if (page != self->page)
    return;
  if (changes & CHANGE_NOTICE)
    st_window_toast (self, tutor_get_notice (tutor));
  if (changes & CHANGE_NEWS)
    note_finished_lesson (self, tutor);
  window_sync_actions (self, changes);
}

static void
on_tab_switched (StWindow *self)
{
  StPage *page = ST_PAGE (adw_view_stack_get_visible_child (self->stack));
  StPage *old = self->page;

  if (page == NULL || page == old)
    return;
  self->page = page;
  if (old != NULL)
    tutor_set_visible (st_pane_get_tutor (old), FALSE);
  tutor_set_visible (st_pane_get_tutor (page), TRUE);
  g_settings_set_string (self->settings, "visible-tab",
                         tutor_get_puzzle (st_window_get_tutor (self))->id);
  window_sync_actions (self, CHANGE_ALL);
  window_fill_examples_menu (self);
  update_titles (self, page);
  st_page_focus (page);
}

static void
on_page_notify (StWindow *self)
{
  if (self->page != NULL)
    window_sync_actions (self, CHANGE_MODE);
}

static void
add_page (StWindow *self, const Puzzle *puzzle)
{
  StPage *page =
    st_page_new (tutor_new (puzzle, draft_store_load (self->shelf, puzzle), (Limits){ 0 }));

  adw_view_stack_add_titled_with_icon (self->stack, GTK_WIDGET (page), puzzle->id,
                                       _ (puzzle->title), puzzle->icon);
  g_signal_connect_object (page, "changed", G_CALLBACK (on_page_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (page, "notify", G_CALLBACK (on_page_notify), self, G_CONNECT_SWAPPED);
  update_titles (self, page);
}

static void
remember_size (StWindow *self)
{
  g_settings_bind (self->settings, "window-width", self, "default-width", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (self->settings, "window-height", self, "default-height",
                   G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (self->settings, "window-maximized", self, "maximized", G_SETTINGS_BIND_DEFAULT);
  desktop_fit_window (GTK_WINDOW (self));
}

StWindow *
st_window_new (GtkApplication *application, GSettings *settings)
{
  StWindow *self = g_object_new (ST_TYPE_WINDOW, "application", application, NULL);
  g_autofree char *last = g_settings_get_string (settings, "visible-tab");

  self->settings = g_object_ref (settings);
  self->shelf = draft_store_new ();
  window_add_search_actions (self);
  window_add_open_actions (self);
  window_add_save_actions (self);
  window_add_export_actions (self);
  window_add_keys (self);
  window_watch_focus (self);
  for (guint i = 0; i < puzzle_count (); i++)
    add_page (self, puzzle_at (i));
  if (puzzle_find (last) != NULL)
    st_window_show_puzzle (self, puzzle_find (last));
  g_signal_connect_object (self->stack, "notify::visible-child", G_CALLBACK (on_tab_switched), self,
                           G_CONNECT_SWAPPED);
  on_tab_switched (self);
  remember_size (self);
  window_fill_recent_menu (self);
  return self;
}

static void
welcome (StWindow *self)
{
  g_settings_set_boolean (self->settings, "welcomed", TRUE);
  st_banners_announce (
    st_page_get_banners (self->page),
    _ (
      "Welcome! Press Space to watch this search, or → for one step. New to search? The first lesson takes five minutes."),
    _ ("Start the First Lesson"), "win.first-lesson");
}

void
st_window_launch (StWindow *self, const Launch *launch, gboolean has_files)
{
  const Options *options = &launch->options;

  for (guint i = 0;
       i < puzzle_count () && (options->limits.max_memory > 0 || options->limits.seconds > 0); i++)
    tutor_set_limits (st_pane_get_tutor (st_window_get_page_of (self, puzzle_at (i))),
                      options->limits);
  if (has_files)
    return;
  if (options->hints.puzzle != NULL)
    st_window_show_puzzle (self, options->hints.puzzle);

  Tutor *tutor = st_window_get_tutor (self);

  if (options_name_techniques (options))
    tutor_set_techniques (
      tutor, options_get_techniques (options, tutor_get_document (tutor), PRESET_TEXTBOOK));
  if (launch->has_step)
    tutor_go_to_step (tutor, launch->step);
  if (!g_settings_get_boolean (self->settings, "welcomed"))
    welcome (self);
}

static gboolean
st_window_close_request (GtkWindow *window)
{
  return !window_keep_before_closing (ST_WINDOW (window))
         || GTK_WINDOW_CLASS (st_window_parent_class)->close_request (window);
}

static void
st_window_dispose (GObject *object)
{
  StWindow *self = ST_WINDOW (object);

  if (self->stack != NULL)
    g_signal_handlers_disconnect_by_data (self->stack, self);
  self->stack = NULL;
  self->page = NULL;
  g_cancellable_cancel (self->generating);
  g_clear_object (&self->generating);
  g_clear_object (&self->focus_signals);
  g_clear_handle_id (&self->focus_check, g_source_remove);
  g_clear_handle_id (&self->keep_timer, g_source_remove);
  g_clear_handle_id (&self->handout_timer, g_source_remove);
  g_clear_pointer (&self->handout, handout_free);
  g_clear_pointer (&self->handout_path, g_free);
  g_clear_pointer (&self->shelf, draft_store_free);
  g_clear_weak_pointer (&self->toast);
  alternative_clear (&self->alternative);
  G_OBJECT_CLASS (st_window_parent_class)->dispose (object);
  g_clear_object (&self->settings);
}

static void
st_window_class_init (StWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = st_window_dispose;
  GTK_WINDOW_CLASS (klass)->close_request = st_window_close_request;
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH ("window.ui"));
  gtk_widget_class_bind_template_child (widget_class, StWindow, header);
  gtk_widget_class_bind_template_child (widget_class, StWindow, document_title);
  gtk_widget_class_bind_template_child (widget_class, StWindow, recent_menu);
  gtk_widget_class_bind_template_child (widget_class, StWindow, examples_menu);
  gtk_widget_class_bind_template_child (widget_class, StWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, StWindow, stack);
}

static void
st_window_init (StWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
