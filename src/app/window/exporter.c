#include "app/window/exporter.h"

#include "app/dialogs/dialogs.h"
#include "app/window/actions.h"
#include "app/window/saver.h"
#include "document/storage.h"
#include "tools/paper/handout.h"
#include "tools/paper/worksheet.h"

#include <glib/gi18n.h>

#define SLICE (5 * G_TIME_SPAN_MILLISECOND)

/* What the actions "export-VIEW" and "copy-VIEW" of one view are called with. */
typedef struct
{
  Exporter *exporter;
  ExportView view;
} ViewActions;

struct Exporter
{
  StWorkspace *workspace;
  GActionMap *map;
  ViewActions actions[N_EXPORT_VIEWS];
  ExportView view;  /* of the file that is being chosen */
  Handout *handout; /* under way, or NULL */
  char *handout_path;
  guint handout_timer;
};

/* Either @bytes or @cause is set. */
static void
write_out (Exporter *self, const char *path, GBytes *bytes, const GError *cause)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *name = g_filename_display_name (path);

  if (bytes != NULL
      && storage_write (path, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), &error))
    {
      st_workspace_toast (self->workspace, _ ("Exported"));
      return;
    }

  g_autofree char *message = text_error_describe (bytes != NULL ? error : cause, name);

  show_error (st_workspace_get_window (self->workspace), _ ("Cannot Export"), message);
}

static gboolean
work_on_handout (gpointer data)
{
  Exporter *self = data;
  g_autoptr (GError) error = NULL;

  if (handout_work (self->handout, g_get_monotonic_time () + SLICE))
    return G_SOURCE_CONTINUE;

  g_autoptr (GBytes) bytes = handout_finish (self->handout, &error);
  g_autofree char *warning = handout_get_warning (self->handout);

  write_out (self, self->handout_path, bytes, error);
  if (warning != NULL)
    st_workspace_toast (self->workspace, warning);
  self->handout_timer = 0;
  g_clear_pointer (&self->handout, handout_free);
  return G_SOURCE_REMOVE;
}

static void
start_handout (Exporter *self, const char *path)
{
  Tutor *tutor = st_workspace_get_tutor (self->workspace);

  tutor_record_place (tutor);
  g_clear_pointer (&self->handout, handout_free);
  g_free (self->handout_path);
  self->handout = handout_new (tutor_get_document (tutor), tutor->limits);
  self->handout_path = g_strdup (path);
  if (self->handout_timer == 0)
    self->handout_timer = g_timeout_add (10, work_on_handout, self);
}

static gboolean
can_export (Exporter *self, ExportView view)
{
  const Tutor *tutor = st_workspace_get_tutor (self->workspace);

  return tutor != NULL && (!export_view_has_pages (view) || !tutor->is_fixed);
}

static GBytes *
render (Tutor *tutor, ExportView view, const char *path, GError **error)
{
  if (view == EXPORT_WORKSHEET)
    return worksheet_write (tutor_get_document (tutor), tutor->setup, tutor->limits, error);
  return export_step (tutor->walk, view, export_format_of_path (path), error);
}

void
exporter_export_to (Exporter *self, ExportView view, const char *path)
{
  /* Another tab may have come up while the file was being chosen. */
  if (!can_export (self, view))
    return;

  Tutor *tutor = st_workspace_get_tutor (self->workspace);
  g_autoptr (GError) error = NULL;
  gboolean possible =
    export_check (tutor->setup->puzzle, view, export_format_of_path (path), &error);
  g_autoptr (GBytes) bytes =
    possible && view != EXPORT_HANDOUT ? render (tutor, view, path, &error) : NULL;

  if (possible && view == EXPORT_HANDOUT)
    start_handout (self, path);
  else
    write_out (self, path, bytes, error);
}

static void
on_chosen (GtkWindow *window, GFile *file, gpointer self)
{
  g_autofree char *path = g_file_get_path (file);

  if (path != NULL)
    exporter_export_to (self, ((Exporter *) self)->view, path);
  else
    show_error (window, _ ("Cannot Export"),
                _ ("this is not on this computer; expected a local file"));
}

static void
on_export (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const ViewActions *actions = data;
  Exporter *self = actions->exporter;
  static const char *const patterns[] = { "*.dot", "*.svg", "*.png", "*.pdf", NULL };
  static const int first_pattern[N_EXPORT_VIEWS] = { [EXPORT_PUZZLE] = 1,
                                                     [EXPORT_GRID] = 1,
                                                     [EXPORT_MAP] = 1,
                                                     [EXPORT_HANDOUT] = 3,
                                                     [EXPORT_WORKSHEET] = 3 };
  ExportView view = actions->view;
  g_autofree char *ending = g_strconcat ("-", export_view_name (view),
                                         export_view_has_pages (view) ? ".pdf" : ".svg", NULL);
  g_autofree char *name = suggest_file_name (st_workspace_get_tab (self->workspace), ending);
  g_autoptr (GFile) folder = suggest_folder (st_workspace_get_tab (self->workspace));

  self->view = view;
  choose_file_to_save (st_workspace_get_window (self->workspace),
                       _ ("Export (the extension chooses the format)"), folder, name,
                       patterns + first_pattern[view], on_chosen, self, NULL);
}

static void
on_copy (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const ViewActions *actions = data;
  StWorkspace *workspace = actions->exporter->workspace;
  Walk *walk = st_workspace_get_tutor (workspace)->walk;
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) png = export_step (walk, actions->view, FORMAT_PNG, &error);
  g_autoptr (GdkTexture) texture = NULL;

  if (png != NULL)
    texture = gdk_texture_new_from_bytes (png, &error);
  if (texture == NULL)
    {
      st_workspace_toast (workspace, error->message);
      return;
    }
  gdk_clipboard_set_texture (gtk_widget_get_clipboard (GTK_WIDGET (workspace)), texture);
  st_workspace_toast (workspace, _ ("Copied as a picture"));
}

static const struct
{
  GActionEntry entry;
  ExportView view;
} entries[] = {
  { { "export-tree", on_export }, EXPORT_TREE },
  { { "export-puzzle", on_export }, EXPORT_PUZZLE },
  { { "export-graph", on_export }, EXPORT_GRAPH },
  { { "export-map", on_export }, EXPORT_MAP },
  { { "export-handout", on_export }, EXPORT_HANDOUT },
  { { "export-worksheet", on_export }, EXPORT_WORKSHEET },
  { { "copy-tree", on_copy }, EXPORT_TREE },
  { { "copy-puzzle", on_copy }, EXPORT_PUZZLE },
  { { "copy-graph", on_copy }, EXPORT_GRAPH },
};

static void
enable_actions (Exporter *self)
{
  const Tutor *tutor = st_workspace_get_tutor (self->workspace);

  for (gsize i = 0; i < G_N_ELEMENTS (entries); i++)
    {
      ExportView view = entries[i].view;
      gboolean is_possible =
        can_export (self, view) && export_check (tutor->setup->puzzle, view, FORMAT_PDF, NULL);

      actions_enable (self->map, entries[i].entry.name, is_possible);
    }
}

static void
on_tab_changed (Exporter *self, StTab *tab, Change changes)
{
  if (changes & CHANGE_SETUP)
    enable_actions (self);
}

Exporter *
exporter_new (StWorkspace *workspace, GActionMap *map)
{
  Exporter *self = g_new (Exporter, 1);

  *self = (Exporter){ workspace, map };
  for (ExportView view = 0; view < N_EXPORT_VIEWS; view++)
    self->actions[view] = (ViewActions){ self, view };
  for (gsize i = 0; i < G_N_ELEMENTS (entries); i++)
    actions_add (map, &entries[i].entry, 1, &self->actions[entries[i].view]);
  g_signal_connect_swapped (workspace, "switched", G_CALLBACK (enable_actions), self);
  g_signal_connect_swapped (workspace, "tab-changed", G_CALLBACK (on_tab_changed), self);
  enable_actions (self);
  return self;
}

void
exporter_free (Exporter *self)
{
  g_signal_handlers_disconnect_by_data (self->workspace, self);
  g_clear_handle_id (&self->handout_timer, g_source_remove);
  g_clear_pointer (&self->handout, handout_free);
  g_free (self->handout_path);
  g_free (self);
}
