#include "app/dialogs/bookmarks-dialog.h"

#include "app/dialogs/bookmark-row.h"
#include "text/format.h"

#define SETTLING_FRAMES 6

struct _StBookmarksDialog
{
  AdwWindow parent_instance;

  GtkEditable *title;
  GtkEditable *notes;
  GtkListBox *list;
  Tutor *tutor;
  guint generation;
  guint first_edit; /* what lies before it in the history was not done here */
  gboolean filling;
  int frames_to_reveal;
};

G_DEFINE_FINAL_TYPE (StBookmarksDialog, st_bookmarks_dialog, ADW_TYPE_WINDOW)

/* A new row has no place to scroll to until its note has been laid out. */
static gboolean
reveal_focus (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  StBookmarksDialog *self = ST_BOOKMARKS_DIALOG (widget);
  GtkWidget *row = gtk_widget_get_focus_child (GTK_WIDGET (self->list));
  GtkWidget *viewport = gtk_widget_get_ancestor (GTK_WIDGET (self->list), GTK_TYPE_VIEWPORT);

  if (row != NULL)
    st_widget_reveal (row, gtk_viewport_get_child (GTK_VIEWPORT (viewport)),
                      gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport)), 12);
  return --self->frames_to_reveal > 0;
}

static void
fill (StBookmarksDialog *self, int focused)
{
  const Document *document = tutor_get_document (self->tutor);
  int count = bookmarks_count (document);

  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  st_list_box_remove_all (self->list);
  for (int i = 0; i < count; i++)
    gtk_list_box_append (self->list, st_bookmark_row_new (self->tutor, i));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "bookmarks.save", count > 0);
  if (focused >= 0 && count > 0)
    gtk_widget_grab_focus (
      GTK_WIDGET (gtk_list_box_get_row_at_index (self->list, MIN (focused, count - 1))));
  if (self->frames_to_reveal == 0)
    gtk_widget_add_tick_callback (GTK_WIDGET (self), reveal_focus, NULL, NULL);
  self->frames_to_reveal = SETTLING_FRAMES;
}

static void
fill_text (StBookmarksDialog *self, GtkEditable *entry, const char *key)
{
  g_autofree char *text = document_get_note (tutor_get_document (self->tutor), key);
  g_autofree char *shown = format_opening (text, G_MAXINT, LONGEST_EDITED_NOTE);

  gtk_editable_set_text (entry, shown);
  gtk_editable_set_editable (entry, g_str_equal (shown, text));
}

static void
fill_texts (StBookmarksDialog *self)
{
  self->filling = TRUE;
  fill_text (self, self->title, "Title");
  fill_text (self, self->notes, "Notes");
  self->filling = FALSE;
  self->generation = self->tutor->draft->generation;
}

static void
on_undo (GtkWidget *widget, const char *action, GVariant *parameter)
{
  StBookmarksDialog *self = ST_BOOKMARKS_DIALOG (widget);

  self->filling = TRUE;
  tutor_undo_edit (self->tutor);
  fill_texts (self);
  fill (self, NO_BOOKMARK);
}

static void
on_text_changed (StBookmarksDialog *self, GtkEditable *entry)
{
  if (self->filling)
    return;
  draft_begin_edit (self->tutor->draft, TRUE);
  document_set_note (tutor_get_document (self->tutor), entry == self->title ? "Title" : "Notes",
                     gtk_editable_get_text (entry));
  tutor_bookmarks_changed (self->tutor);
}

static void
on_rearrange (GtkWidget *widget, const char *action, GVariant *parameter)
{
  StBookmarksDialog *self = ST_BOOKMARKS_DIALOG (widget);
  Document *document = tutor_get_document (self->tutor);
  int index = g_variant_get_int32 (parameter);
  int other =
    index + g_str_equal (action, "bookmarks.lower") - g_str_equal (action, "bookmarks.raise");

  draft_begin_edit (self->tutor->draft, FALSE);
  if (other == index)
    bookmarks_remove (document, index);
  else
    bookmarks_swap (document, index, other);
  tutor_bookmarks_changed (self->tutor);
  fill (self, other);
}

static void
on_go (GtkWidget *widget, const char *action, GVariant *parameter)
{
  tutor_go_to_bookmark (ST_BOOKMARKS_DIALOG (widget)->tutor, g_variant_get_int32 (parameter));
  gtk_window_close (GTK_WINDOW (widget));
}

static void
on_add (GtkWidget *widget, const char *action, GVariant *parameter)
{
  fill (ST_BOOKMARKS_DIALOG (widget), tutor_add_bookmark (ST_BOOKMARKS_DIALOG (widget)->tutor));
}

/* A file opens where it was left, and a lesson should open at its beginning. */
static void
on_save (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GtkWindow *window = gtk_window_get_transient_for (GTK_WINDOW (widget));

  tutor_go_to_bookmark (ST_BOOKMARKS_DIALOG (widget)->tutor, 0);
  gtk_window_close (GTK_WINDOW (widget));
  g_action_group_activate_action (G_ACTION_GROUP (window), "save-as", NULL);
}

/* Another instance can open a file over the document while this is showing it. */
static void
on_page_changed (StBookmarksDialog *self)
{
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "bookmarks.undo",
                                 self->tutor->draft->undo->len > self->first_edit);
  if (self->tutor->draft->generation != self->generation && !self->filling)
    gtk_window_close (GTK_WINDOW (self));
}

void
st_bookmarks_dialog_show (StPage *page, int index)
{
  StBookmarksDialog *self = g_object_new (ST_TYPE_BOOKMARKS_DIALOG, "transient-for",
                                          gtk_widget_get_root (GTK_WIDGET (page)), NULL);

  self->tutor = st_pane_get_tutor (page);
  g_signal_connect_object (page, "destroy", G_CALLBACK (gtk_window_destroy), self,
                           G_CONNECT_SWAPPED);
  self->first_edit = self->tutor->draft->undo->len;
  fill_texts (self);
  on_page_changed (self);
  g_signal_connect_object (page, "changed", G_CALLBACK (on_page_changed), self, G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (self));
  fill (self, index);
}

static void
st_bookmarks_dialog_class_init (StBookmarksDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_z, GDK_CONTROL_MASK, "bookmarks.undo",
                                       NULL);
  gtk_widget_class_install_action (widget_class, "bookmarks.undo", NULL, on_undo);
  gtk_widget_class_install_action (widget_class, "bookmarks.raise", "i", on_rearrange);
  gtk_widget_class_install_action (widget_class, "bookmarks.lower", "i", on_rearrange);
  gtk_widget_class_install_action (widget_class, "bookmarks.remove", "i", on_rearrange);
  gtk_widget_class_install_action (widget_class, "bookmarks.go", "i", on_go);
  gtk_widget_class_install_action (widget_class, "bookmarks.add", NULL, on_add);
  gtk_widget_class_install_action (widget_class, "bookmarks.save", NULL, on_save);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH ("bookmarks-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, StBookmarksDialog, title);
  gtk_widget_class_bind_template_child (widget_class, StBookmarksDialog, notes);
  gtk_widget_class_bind_template_child (widget_class, StBookmarksDialog, list);
  gtk_widget_class_bind_template_callback (widget_class, on_text_changed);
}

static void
st_bookmarks_dialog_init (StBookmarksDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
