#include "app/widgets/source-view.h"

#include <adwaita.h>

/* The part of the view, at each edge, that the marked line keeps out of. */
#define CONTEXT 0.2
#define LINES_COLORED_AHEAD 500

struct _StSourceView
{
  GtkSourceView parent_instance;

  GtkTextTag *marked_tag;
  GtkTextTag *error_tag;
  GtkTextMark *anchor;
  int marked_line;
  gboolean is_coloring;
  guint reveal_soon;
};

G_DEFINE_FINAL_TYPE (StSourceView, st_source_view, GTK_SOURCE_TYPE_VIEW)

static GtkTextBuffer *
get_buffer (StSourceView *self)
{
  return gtk_text_view_get_buffer (GTK_TEXT_VIEW (self));
}

static gboolean
find_line (StSourceView *self, int line, GtkTextIter *start, GtkTextIter *end)
{
  if (line < 1 || !gtk_text_buffer_get_iter_at_line (get_buffer (self), start, line - 1))
    return FALSE;
  *end = *start;
  gtk_text_iter_forward_line (end);
  return TRUE;
}

/* A line that is well within the view stays where it is, and any other goes to the middle. */
static void
reveal_marked_line (StSourceView *self)
{
  GtkTextView *view = GTK_TEXT_VIEW (self);
  GtkTextIter start;
  GtkTextIter end;
  GdkRectangle shown;
  int y;
  int height;

  if (!find_line (self, self->marked_line, &start, &end))
    return;
  gtk_text_view_get_visible_rect (view, &shown);
  gtk_text_view_get_line_yrange (view, &start, &y, &height);
  if (y >= shown.y + CONTEXT * shown.height && y + height <= shown.y + (1 - CONTEXT) * shown.height)
    return;
  gtk_text_buffer_move_mark (get_buffer (self), self->anchor, &start);
  gtk_text_view_scroll_to_mark (view, self->anchor, 0, TRUE, 1, 0.5);
}

static void
mark_with (StSourceView *self, int line, GtkTextTag *tag)
{
  GtkTextBuffer *buffer = get_buffer (self);
  GtkTextIter start;
  GtkTextIter end;

  if (find_line (self, self->marked_line, &start, &end))
    {
      gtk_text_buffer_remove_tag (buffer, self->marked_tag, &start, &end);
      gtk_text_buffer_remove_tag (buffer, self->error_tag, &start, &end);
    }
  self->marked_line = find_line (self, line, &start, &end) ? line : NO_LINE;
  if (self->marked_line != NO_LINE)
    gtk_text_buffer_apply_tag (buffer, tag, &start, &end);
  reveal_marked_line (self);
}

void
st_source_view_mark_line (StSourceView *self, int line)
{
  mark_with (self, line, self->marked_tag);
}

void
st_source_view_mark_error (StSourceView *self, int line)
{
  mark_with (self, line, self->error_tag);
}

int
st_source_view_get_marked_line (StSourceView *self)
{
  return self->marked_line;
}

void
st_source_view_set_text (StSourceView *self, const char *text, const char *file_name)
{
  GtkSourceLanguageManager *languages = gtk_source_language_manager_get_default ();
  GtkTextBuffer *buffer = get_buffer (self);
  GtkTextIter start;

  gtk_source_buffer_set_language (
    GTK_SOURCE_BUFFER (buffer),
    file_name != NULL ? gtk_source_language_manager_guess_language (languages, file_name, NULL)
                      : NULL);
  gtk_text_buffer_set_text (buffer, text, -1);
  gtk_text_buffer_get_start_iter (buffer, &start);
  gtk_text_buffer_place_cursor (buffer, &start);
  self->marked_line = NO_LINE;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

static void
follow_style (StSourceView *self)
{
  gboolean dark = adw_style_manager_get_dark (adw_style_manager_get_default ());
  GtkSourceStyleScheme *scheme = gtk_source_style_scheme_manager_get_scheme (
    gtk_source_style_scheme_manager_get_default (), dark ? "Adwaita-dark" : "Adwaita");

  gtk_source_buffer_set_style_scheme (GTK_SOURCE_BUFFER (get_buffer (self)), scheme);
  g_object_set (self->marked_tag, "paragraph-background", dark ? "#26466d" : "#d3e5fa", NULL);
  g_object_set (self->error_tag, "paragraph-background", dark ? "#63282c" : "#fad4d6", NULL);
}

static gboolean
on_reveal_due (gpointer data)
{
  StSourceView *self = data;

  self->reveal_soon = 0;
  reveal_marked_line (self);
  return G_SOURCE_REMOVE;
}

/* GtkSourceView would color the lines as it paints them. That can change their size, and so move
 * the scrollbar after it has been given its place. So they are colored before the layout. */
static void
color_shown_lines (StSourceView *self, const GdkRectangle *shown)
{
  GtkTextIter start;
  GtkTextIter end;

  gtk_text_view_get_line_at_y (GTK_TEXT_VIEW (self), &start, shown->y, NULL);
  end = start;
  gtk_text_iter_backward_lines (&start, LINES_COLORED_AHEAD);
  gtk_text_iter_forward_lines (&end, LINES_COLORED_AHEAD);
  self->is_coloring = TRUE;
  gtk_source_buffer_ensure_highlight (GTK_SOURCE_BUFFER (get_buffer (self)), &start, &end);
  self->is_coloring = FALSE;
}

/* Scrolling in the midst of a frame would leave the scrollbar without a place. */
static void
st_source_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  StSourceView *self = ST_SOURCE_VIEW (widget);
  GdkRectangle before;
  GdkRectangle after;

  gtk_text_view_get_visible_rect (GTK_TEXT_VIEW (widget), &before);
  color_shown_lines (self, &before);
  GTK_WIDGET_CLASS (st_source_view_parent_class)->size_allocate (widget, width, height, baseline);
  gtk_text_view_get_visible_rect (GTK_TEXT_VIEW (widget), &after);
  if (before.height != after.height && self->reveal_soon == 0)
    self->reveal_soon = g_idle_add (on_reveal_due, self);
}

/* Some lines are to be colored again, which the next layout then does. */
static void
on_colors_due (StSourceView *self)
{
  if (!self->is_coloring)
    gtk_widget_queue_allocate (GTK_WIDGET (self));
}

static void
st_source_view_dispose (GObject *object)
{
  g_clear_handle_id (&ST_SOURCE_VIEW (object)->reveal_soon, g_source_remove);
  G_OBJECT_CLASS (st_source_view_parent_class)->dispose (object);
}

static void
st_source_view_constructed (GObject *object)
{
  StSourceView *self = ST_SOURCE_VIEW (object);
  GtkTextBuffer *buffer;
  GtkTextIter start;

  G_OBJECT_CLASS (st_source_view_parent_class)->constructed (object);
  buffer = get_buffer (self);
  gtk_text_buffer_set_enable_undo (buffer, FALSE);
  gtk_source_buffer_set_highlight_matching_brackets (GTK_SOURCE_BUFFER (buffer), FALSE);
  gtk_text_buffer_get_start_iter (buffer, &start);
  self->anchor = gtk_text_buffer_create_mark (buffer, NULL, &start, TRUE);
  self->marked_tag = gtk_text_buffer_create_tag (buffer, NULL, NULL);
  self->error_tag = gtk_text_buffer_create_tag (buffer, NULL, NULL);
  g_signal_connect_object (buffer, "highlight-updated", G_CALLBACK (on_colors_due), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark",
                           G_CALLBACK (follow_style), self, G_CONNECT_SWAPPED);
  follow_style (self);
}

static void
st_source_view_class_init (StSourceViewClass *klass)
{
  gtk_source_init ();
  G_OBJECT_CLASS (klass)->constructed = st_source_view_constructed;
  G_OBJECT_CLASS (klass)->dispose = st_source_view_dispose;
  GTK_WIDGET_CLASS (klass)->size_allocate = st_source_view_size_allocate;
}

/* A hinted letter may be taller than its unhinted metrics say. A redraw that ends in its top row
 * then wipes that row. */
static void
hint_metrics (GtkWidget *widget)
{
  cairo_font_options_t *options = cairo_font_options_create ();

  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_ON);
  gtk_widget_set_font_options (widget, options);
  cairo_font_options_destroy (options);
}

static void
st_source_view_init (StSourceView *self)
{
  g_object_set (self, "editable", FALSE, "cursor-visible", FALSE, "accepts-tab", FALSE, "monospace",
                TRUE, "show-line-numbers", TRUE, "tab-width", 4, "top-margin", 4, "bottom-margin",
                4, "left-margin", 4, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "source");
  hint_metrics (GTK_WIDGET (self));
}
