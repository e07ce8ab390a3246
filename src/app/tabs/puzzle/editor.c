#include "app/tabs/puzzle/editor.h"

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

/* Something missing has no letters of its own, so the letter before it is underlined. */
static void
underline (StEditor *self, const GError *fault)
{
  GtkTextIter start, end;

  gtk_text_buffer_get_bounds (self->buffer, &start, &end);
  gtk_text_buffer_remove_tag (self->buffer, self->fault_tag, &start, &end);
  if (fault == NULL)
    return;

  Span span = text_error_get_span (fault);

  gtk_text_buffer_get_iter_at_line_offset (self->buffer, &start, span.line - 1, span.column - 1);
  end = start;
  if (span.length > 0)
    gtk_text_iter_forward_chars (&end, span.length);
  else
    gtk_text_iter_backward_char (&start);
  gtk_text_buffer_apply_tag (self->buffer, self->fault_tag, &start, &end);
}

static char *
describe (const GError *message)
{
  Span span = text_error_get_span (message);

  return g_strdup_printf (_ ("Line %1$d, column %2$d: %3$s"), span.line, span.column,
                          message->message);
}

static void
st_editor_update (StPane *pane, Tutor *tutor, Change changes)
{
  StEditor *self = ST_EDITOR (pane);
  const Draft *draft = tutor_get_draft (tutor);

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
  underline (self, draft->fault);
  st_label_take_text (self->message, message != NULL
                                       ? describe (message)
                                       : g_strdup (_ (tutor_get_puzzle (tutor)->text.layout)));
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
