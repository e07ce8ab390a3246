#include "app/widgets/text-field.h"

#include "app/tabs/puzzle/pane.h"
#include "text/error.h"

#include <glib/gi18n.h>

#define HANGING_INDENT 28

struct _StTextField
{
  GtkBox parent_instance;

  GtkTextView *view;
  GtkLabel *hint;
  GtkLabel *message;

  GtkTextBuffer *buffer;
  GtkTextTag *fault_tag;
  gboolean is_being_set;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (StTextField, st_text_field, GTK_TYPE_BOX)

void
st_text_field_explain (StTextField *self, const char *label, const char *hint)
{
  st_widget_set_label (self->view, label);
  gtk_label_set_text (self->hint, hint);
}

void
st_text_field_let_wrap (StTextField *self)
{
  gtk_text_view_set_wrap_mode (self->view, GTK_WRAP_WORD_CHAR);
  /* The rest of a line hangs, so that it is not taken for the next one. */
  gtk_text_view_set_indent (self->view, -HANGING_INDENT);
}

char *
st_text_field_get_text (StTextField *self)
{
  char *text = NULL;

  g_object_get (self->buffer, "text", &text, NULL);
  return text;
}

void
st_text_field_set_text (StTextField *self, const char *text)
{
  g_autofree char *old = st_text_field_get_text (self);
  GtkTextIter start;
  GtkTextIter end;

  if (g_str_equal (old, text))
    return;
  self->is_being_set = TRUE;
  gtk_text_buffer_begin_user_action (self->buffer);
  gtk_text_buffer_get_bounds (self->buffer, &start, &end);
  gtk_text_buffer_delete (self->buffer, &start, &end);
  gtk_text_buffer_insert (self->buffer, &start, text, -1);
  gtk_text_buffer_end_user_action (self->buffer);
  self->is_being_set = FALSE;
}

/* Something missing has no letters of its own, so the letter before it is marked. */
void
st_text_buffer_mark_fault (GtkTextBuffer *buffer, GtkTextTag *tag, const GError *fault)
{
  GtkTextIter start;
  GtkTextIter end;

  gtk_text_buffer_get_bounds (buffer, &start, &end);
  gtk_text_buffer_remove_tag (buffer, tag, &start, &end);
  if (fault == NULL || text_error_get_span (fault).line == 0)
    return;

  Span span = text_error_get_span (fault);

  gtk_text_buffer_get_iter_at_line_offset (buffer, &start, span.line - 1, span.column - 1);
  end = start;
  if (span.length > 0)
    gtk_text_iter_forward_chars (&end, span.length);
  else
    gtk_text_iter_backward_char (&start);
  gtk_text_buffer_apply_tag (buffer, tag, &start, &end);
}

char *
describe_fault_with_place (const GError *fault)
{
  Span span = text_error_get_span (fault);

  if (span.line == 0)
    return g_strdup (fault->message);
  return g_strdup_printf (_ ("Line %1$d, column %2$d: %3$s"), span.line, span.column,
                          fault->message);
}

void
st_text_field_show_fault (StTextField *self, const GError *fault)
{
  st_text_buffer_mark_fault (self->buffer, self->fault_tag, fault);
  st_label_take_text (self->message, fault != NULL ? describe_fault_with_place (fault) : NULL);
}

static void
on_changed (StTextField *self)
{
  st_widget_show_if (self->hint, gtk_text_buffer_get_char_count (self->buffer) == 0);
  if (!self->is_being_set)
    g_signal_emit (self, changed_signal, 0);
}

static gboolean
st_text_field_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (ST_TEXT_FIELD (widget)->view));
}

static void
st_text_field_class_init (StTextFieldClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = st_text_field_grab_focus;
  changed_signal = g_signal_new ("changed", ST_TYPE_TEXT_FIELD, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH ("text-field.ui"));
  gtk_widget_class_bind_template_child (widget_class, StTextField, view);
  gtk_widget_class_bind_template_child (widget_class, StTextField, hint);
  gtk_widget_class_bind_template_child (widget_class, StTextField, message);
}

static void
st_text_field_init (StTextField *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->buffer = gtk_text_view_get_buffer (self->view);
  self->fault_tag =
    gtk_text_buffer_create_tag (self->buffer, NULL, "underline", PANGO_UNDERLINE_ERROR,
                                "background", "rgba(224,27,36,0.25)", NULL);
  g_signal_connect_object (self->buffer, "changed", G_CALLBACK (on_changed), self,
                           G_CONNECT_SWAPPED);
}
