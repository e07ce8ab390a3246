/* Exporting the visible tab to a file, and copying it as a picture. */
#include "app/window/window-private.h"

#include "app/dialogs/dialogs.h"
#include "document/storage.h"
#include "tools/export.h"

#include <glib/gi18n.h>

#define SLICE (5 * G_TIME_SPAN_MILLISECOND)

/* The actions are "export-VIEW" and "copy-VIEW". */
static ExportView
view_of (GSimpleAction *action)
{
  ExportView view = EXPORT_TREE;

  export_view_from_name (strchr (g_action_get_name (G_ACTION (action)), '-') + 1, &view);
  return view;
}

/* Either @bytes or @cause is set. */
static void
write_out (StWindow *self, const char *path, GBytes *bytes, const GError *cause)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *name = g_filename_display_name (path);

  if (bytes != NULL
      && storage_write (path, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), &error))
    {
      st_window_toast (self, _ ("Exported"));
      return;
    }

  g_autofree char *message = text_error_describe (bytes != NULL ? error : cause, name);

  show_error (GTK_WINDOW (self), _ ("Cannot Export"), message);
}

static gboolean
work_on_handout (gpointer data)
{
  StWindow *self = data;
  g_autoptr (GError) error = NULL;

  if (handout_work (self->handout, g_get_monotonic_time () + SLICE))
    return G_SOURCE_CONTINUE;

  g_autoptr (GBytes) bytes = handout_finish (self->handout, &error);
  g_autofree char *warning = handout_get_warning (self->handout);

  write_out (self, self->handout_path, bytes, error);
  if (warning != NULL)
    st_window_toast (self, warning);
  self->handout_timer = 0;
  g_clear_pointer (&self->handout, handout_free);
  return G_SOURCE_REMOVE;
}

static void
start_handout (StWindow *self, const char *path)
{
  Tutor *tutor = st_window_get_tutor (self);

  tutor_record_place (tutor);
  g_clear_pointer (&self->handout, handout_free);
  g_free (self->handout_path);
  self->handout = handout_new (tutor_get_document (tutor), tutor_get_limits (tutor));
  self->handout_path = g_strdup (path);
  if (self->handout_timer == 0)
    self->handout_timer = g_timeout_add (10, work_on_handout, self);
}

void
st_window_export_to (StWindow *self, ExportView view, const char *path)
{
  Walk *walk = tutor_get_walk (st_window_get_tutor (self));
  g_autoptr (GError) error = NULL;
  gboolean possible =
    export_check (walk->problem->puzzle, view, export_format_of_path (path), &error);
  g_autoptr (GBytes) bytes = possible && view != EXPORT_HANDOUT
                               ? export_step (walk, view, export_format_of_path (path), &error)
                               : NULL;

  if (possible && view == EXPORT_HANDOUT)
    start_handout (self, path);
  else
    write_out (self, path, bytes, error);
}

static void
on_chosen (GtkWindow *window, GFile *file, gpointer view)
{
  g_autofree char *path = g_file_get_path (file);

  if (path != NULL)
    st_window_export_to (ST_WINDOW (window), GPOINTER_TO_INT (view), path);
  else
    show_error (window, _ ("Cannot Export"),
                _ ("this is not on this computer; expected a local file"));
}

static void
on_export (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  static const char *const patterns[] = { "*.dot", "*.svg", "*.png", "*.pdf", NULL };
  static const int first_pattern[N_EXPORT_VIEWS] = { [EXPORT_PUZZLE] = 1, [EXPORT_HANDOUT] = 3 };
  ExportView view = view_of (action);
  g_autofree char *ending =
    g_strconcat ("-", export_view_name (view), view == EXPORT_HANDOUT ? ".pdf" : ".svg", NULL);
  g_autofree char *name = window_suggest_name (st_window_get_page (window), ending);
  g_autoptr (GFile) folder = window_suggest_folder (st_window_get_page (window));

  choose_file_to_save (window, _ ("Export (the extension chooses the format)"), folder, name,
                       patterns + first_pattern[view], on_chosen, GINT_TO_POINTER (view), NULL);
}

static void
on_copy (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) png = export_step (tutor_get_walk (st_window_get_tutor (window)),
                                        view_of (action), FORMAT_PNG, &error);
  g_autoptr (GdkTexture) texture = png != NULL ? gdk_texture_new_from_bytes (png, &error) : NULL;

  if (texture != NULL)
    gdk_clipboard_set_texture (gtk_widget_get_clipboard (window), texture);
  st_window_toast (window, texture != NULL ? _ ("Copied as a picture") : error->message);
}

void
window_add_export_actions (StWindow *self)
{
  static const GActionEntry entries[] = {
    { "export-tree", on_export },    { "export-puzzle", on_export }, { "export-graph", on_export },
    { "export-handout", on_export }, { "copy-tree", on_copy },       { "copy-puzzle", on_copy },
    { "copy-graph", on_copy },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
}
