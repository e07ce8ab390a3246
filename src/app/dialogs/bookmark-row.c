#include "app/dialogs/bookmark-row.h"

#include "text/format.h"

#include <glib/gi18n.h>

struct _StBookmarkRow
{
  GtkListBoxRow parent_instance;

  GtkButton *go;
  GtkCheckButton *jump;
  GtkWidget *up;
  GtkWidget *down;
  GtkWidget *remove;
  GtkWidget *view;
  GtkTextBuffer *note;
  Tutor *tutor; /* NULL while the row is filled in */
  int index;
};

G_DEFINE_FINAL_TYPE (StBookmarkRow, st_bookmark_row, GTK_TYPE_LIST_BOX_ROW)

static void
on_note_changed (StBookmarkRow *self)
{
  g_autofree char *note = NULL;

  if (self->tutor == NULL)
    return;
  g_object_get (self->note, "text", &note, NULL);
  draft_begin_edit (self->tutor->draft, TRUE);
  bookmarks_set_note (tutor_get_document (self->tutor), self->index, note);
  tutor_bookmarks_changed (self->tutor);
}

static void
on_jump_toggled (StBookmarkRow *self)
{
  if (self->tutor == NULL)
    return;
  draft_begin_edit (self->tutor->draft, FALSE);
  bookmarks_set_jump (tutor_get_document (self->tutor), self->index,
                      gtk_check_button_get_active (self->jump));
  tutor_bookmarks_changed (self->tutor);
}

static void
aim_button (gpointer button, const char *action, int index)
{
  gtk_actionable_set_action_target (button, "i", index);
  gtk_actionable_set_action_name (button, action);
}

GtkWidget *
st_bookmark_row_new (Tutor *tutor, int index)
{
  StBookmarkRow *self = g_object_new (ST_TYPE_BOOKMARK_ROW, NULL);
  const Document *document = tutor_get_document (tutor);
  g_auto (SavedPlace) saved = bookmarks_get_place (document, index);
  g_autofree char *note = bookmarks_get_note (document, index);
  g_autofree char *shown = format_opening (note, G_MAXINT, LONGEST_EDITED_NOTE);
  g_autofree char *title =
    g_strdup_printf (_ ("%1$d. Step %2$s"), index + 1, saved.has_step ? COUNT (saved.step) : "?");

  gtk_button_set_label (self->go, title);
  gtk_text_buffer_set_text (self->note, shown, -1);
  gtk_text_view_set_editable (GTK_TEXT_VIEW (self->view), g_str_equal (shown, note));
  gtk_check_button_set_active (self->jump, bookmarks_get_jump (document, index));
  aim_button (self->go, "bookmarks.go", index);
  aim_button (self->remove, "bookmarks.remove", index);
  aim_button (self->up, index > 0 ? "bookmarks.raise" : NULL, index);
  aim_button (self->down, index + 1 < bookmarks_count (document) ? "bookmarks.lower" : NULL, index);
  gtk_widget_set_sensitive (self->up, index > 0);
  gtk_widget_set_sensitive (self->down, index + 1 < bookmarks_count (document));
  self->tutor = tutor;
  self->index = index;
  return GTK_WIDGET (self);
}

static gboolean
st_bookmark_row_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (ST_BOOKMARK_ROW (widget)->view);
}

static void
st_bookmark_row_class_init (StBookmarkRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = st_bookmark_row_grab_focus;
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH ("bookmark-row.ui"));
  gtk_widget_class_bind_template_child (widget_class, StBookmarkRow, go);
  gtk_widget_class_bind_template_child (widget_class, StBookmarkRow, jump);
  gtk_widget_class_bind_template_child (widget_class, StBookmarkRow, up);
  gtk_widget_class_bind_template_child (widget_class, StBookmarkRow, down);
  gtk_widget_class_bind_template_child (widget_class, StBookmarkRow, remove);
  gtk_widget_class_bind_template_child (widget_class, StBookmarkRow, view);
  gtk_widget_class_bind_template_child (widget_class, StBookmarkRow, note);
  gtk_widget_class_bind_template_callback (widget_class, on_note_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_jump_toggled);
}

static void
st_bookmark_row_init (StBookmarkRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
