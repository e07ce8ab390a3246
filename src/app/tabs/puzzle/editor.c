#include "app/tabs/puzzle/editor.h"

#include "app/widgets/text-field.h"

#include <glib/gi18n.h>

struct _StEditor
{
  StPane parent_instance;

  GtkTextView *view;
  GtkTextBuffer *buffer;
  GtkTextTag *fault_tag;
  GtkLabel *message;
  gboolean loading;
  gboolean in_action;
};

G_DEFINE_FINAL_TYPE (StEditor, st_editor, ST_TYPE_PANE)

static char *
get_text (StEditor *self)
{
  GtkTextIter start, end;

  gtk_text_buffer_get_bounds (self->buffer, &start, &end);
  return gtk_text_buffer_get_text (self->buffer, &start, &end, TRUE);
}

static void
on_changed (StEditor *self)
{
  g_autofree char *text = self->loading || self->in_action ? NULL : get_text (self);

  if (text != NULL)
    tutor_set_text (st_pane_get_tutor (self), text, TRUE);
}

/* Typing over a selection deletes and then inserts, and only the outcome is an edit. */
static void
on_begin_action (StEditor *self)
{
  self->in_action = TRUE;
}

static void
on_end_action (StEditor *self)
{
  self->in_action = FALSE;
  on_changed (self);
}

static void
st_editor_update (StPane *pane, Tutor *tutor, Change changes)
{
  StEditor *self = ST_EDITOR (pane);
  const Draft *draft = tutor->draft;

  if (!(changes & CHANGE_DRAFT) || draft == NULL)
    return;

  g_autofree char *shown = get_text (self);
  const GError *message = draft->fault == NULL && draft->warnings->len > 0
                            ? g_ptr_array_index (draft->warnings, 0)
                            : draft->fault;

  self->loading = TRUE;
  if (!g_str_equal (shown, draft->typed))
    gtk_text_buffer_set_text (self->buffer, draft->typed, -1);
  self->loading = FALSE;
  st_text_buffer_mark_fault (self->buffer, self->fault_tag, draft->fault);
  st_label_take_text (self->message, message != NULL
                                       ? describe_fault_with_place (message)
                                       : g_strdup (_ (tutor->setup->puzzle->text.layout)));
  st_widget_set_class (self->message, "error", draft->fault != NULL);
  st_widget_set_class (self->message, "warning", draft->fault == NULL && message != NULL);
  st_widget_set_class (self->message, "dim-label", message == NULL);
}

static gboolean
st_editor_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (ST_EDITOR (widget)->view));
}

static void
st_editor_class_init (StEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = st_editor_grab_focus;
  ST_PANE_CLASS (klass)->update = st_editor_update;
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH ("editor.ui"));
  gtk_widget_class_bind_template_child (widget_class, StEditor, view);
  gtk_widget_class_bind_template_child (widget_class, StEditor, buffer);
  gtk_widget_class_bind_template_child (widget_class, StEditor, fault_tag);
  gtk_widget_class_bind_template_child (widget_class, StEditor, message);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_begin_action);
  gtk_widget_class_bind_template_callback (widget_class, on_end_action);
}

static void
st_editor_init (StEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
