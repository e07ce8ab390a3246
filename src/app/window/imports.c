#include "app/window/imports.h"

#include "app/dialogs/dialogs.h"
#include "app/tabs/tab-kinds.h"
#include "app/tabs/test/problem-tab.h"
#include "app/tabs/test/program-tab.h"
#include "app/window/actions.h"
#include "app/window/tab-choice.h"
#include "text/file-name.h"
#include "text/format.h"

#include <glib/gi18n.h>

struct Imports
{
  StWorkspace *workspace;
  Opener *opener;
  GSettings *settings;
  GMenu *recent_menu;
  GCancellable *pasting;
};

static void
open_chosen (GtkWindow *window, GFile *file, gpointer self)
{
  g_free (opener_open_file (((Imports *) self)->opener, file, NULL));
}

static void
on_open (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_auto (GStrv) patterns = tab_kinds_list_patterns ();

  choose_files_to_open (st_workspace_get_window (((Imports *) self)->workspace),
                        (const char *const *) patterns, open_chosen, self);
}

static void
on_open_program (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  choose_files_to_open (st_workspace_get_window (((Imports *) self)->workspace),
                        program_tab_kind.patterns, open_chosen, self);
}

static void
on_open_class (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  choose_one (st_workspace_get_window (((Imports *) self)->workspace),
              _ ("Choose a Folder of Programs"), TRUE, open_chosen, self, NULL);
}

static void
on_new_problem (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  StWorkspace *workspace = ((Imports *) self)->workspace;

  st_workspace_put (workspace, st_problem_tab_new (NULL), tab_choice_find_empty (workspace));
}

static void
on_open_recent (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (parameter, NULL));

  open_chosen (NULL, file, self);
}

static gboolean
open_value (Imports *self, const GValue *value)
{
  const char *text = G_VALUE_HOLDS_STRING (value) ? g_value_get_string (value) : NULL;
  g_autoptr (GBytes) bytes = text != NULL ? g_bytes_new (text, strlen (text)) : NULL;

  if (bytes != NULL)
    g_free (opener_open_bytes (self->opener, bytes, _ ("clipboard"), NULL));
  for (GSList *link = G_VALUE_HOLDS (value, GDK_TYPE_FILE_LIST) ? g_value_get_boxed (value) : NULL;
       link != NULL; link = link->next)
    open_chosen (NULL, link->data, self);
  return TRUE;
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer self)
{
  g_autoptr (GError) error = NULL;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, &error);

  if (value != NULL)
    open_value (self, value);
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    st_workspace_toast (((Imports *) self)->workspace, _ ("The clipboard holds no text"));
}

static void
on_paste (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  Imports *self = data;
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (self->workspace));
  gboolean has_files =
    gdk_content_formats_contain_gtype (gdk_clipboard_get_formats (clipboard), GDK_TYPE_FILE_LIST);

  gdk_clipboard_read_value_async (clipboard, has_files ? GDK_TYPE_FILE_LIST : G_TYPE_STRING,
                                  G_PRIORITY_DEFAULT, self->pasting, on_pasted, self);
}

static void
add_drop_target (Imports *self, GType type, GtkPropagationPhase phase)
{
  GtkDropTarget *drop = gtk_drop_target_new (type, GDK_ACTION_COPY);

  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (drop), phase);
  g_signal_connect_swapped (drop, "drop", G_CALLBACK (open_value), self);
  gtk_widget_add_controller (GTK_WIDGET (st_workspace_get_window (self->workspace)),
                             GTK_EVENT_CONTROLLER (drop));
}

static void
add_recent (Imports *self, const char *uri)
{
  g_autofree char *path = g_filename_from_uri (uri, NULL, NULL);

  if (path == NULL)
    return;

  g_autofree char *name = file_basename_to_text (path);

  st_menu_append_text (self->recent_menu, BRIEF (name), "win.open-recent", uri);
}

static void
fill_recent_menu (Imports *self)
{
  g_auto (GStrv) uris = g_settings_get_strv (self->settings, "recent-files");

  g_menu_remove_all (self->recent_menu);
  for (char **uri = uris; *uri != NULL; uri++)
    add_recent (self, *uri);
}

Imports *
imports_new (StWorkspace *workspace, Opener *opener, GSettings *settings, GMenu *recent_menu)
{
  static const GActionEntry entries[] = {
    { "open", on_open },
    { "open-program", on_open_program },
    { "open-class", on_open_class },
    { "new-problem", on_new_problem },
    { "open-recent", on_open_recent, "s" },
    { "paste", on_paste },
  };
  Imports *self = g_new (Imports, 1);

  *self = (Imports){ workspace, opener, settings, recent_menu, g_cancellable_new () };
  actions_add (G_ACTION_MAP (st_workspace_get_window (workspace)), entries, G_N_ELEMENTS (entries),
               self);
  /* Files come before a text field, which would take their names for text. */
  add_drop_target (self, GDK_TYPE_FILE_LIST, GTK_PHASE_CAPTURE);
  add_drop_target (self, G_TYPE_STRING, GTK_PHASE_BUBBLE);
  g_signal_connect_swapped (settings, "changed::recent-files", G_CALLBACK (fill_recent_menu), self);
  fill_recent_menu (self);
  return self;
}

void
imports_free (Imports *self)
{
  g_signal_handlers_disconnect_by_data (self->settings, self);
  g_cancellable_cancel (self->pasting);
  g_object_unref (self->pasting);
  g_free (self);
}
