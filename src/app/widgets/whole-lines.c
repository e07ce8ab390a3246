#include "app/widgets/whole-lines.h"

/* A line may lose this much, which is only its padding. */
#define SLACK 2

struct _StWholeLines
{
  AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE (StWholeLines, st_whole_lines, ADW_TYPE_BIN)

/* The stretch of the frame that is painted. */
typedef struct
{
  float top;
  float bottom;
} Stretch;

static void
leave_out_if_cut (Stretch *shown, float top, float bottom)
{
  if (top < shown->top - SLACK && bottom > shown->top)
    shown->top = bottom;
  else if (top < shown->bottom && bottom > shown->bottom + SLACK)
    shown->bottom = top;
}

static void
leave_out_rows (Stretch *shown, GtkWidget *list, GtkWidget *frame)
{
  for (GtkWidget *row = gtk_widget_get_first_child (list); row != NULL;
       row = gtk_widget_get_next_sibling (row))
    {
      graphene_rect_t bounds;

      if (gtk_widget_get_mapped (row) && gtk_widget_compute_bounds (row, frame, &bounds))
        leave_out_if_cut (shown, bounds.origin.y, bounds.origin.y + bounds.size.height);
    }
}

/* The line of text that lies @y below the top of the view. */
static void
leave_out_text (Stretch *shown, GtkTextView *view, int y)
{
  GdkRectangle visible;
  GdkRectangle line;
  GtkTextIter iter;

  gtk_text_view_get_visible_rect (view, &visible);
  gtk_text_view_get_iter_at_position (view, &iter, NULL, 0, visible.y + y);
  gtk_text_view_get_iter_location (view, &iter, &line);
  leave_out_if_cut (shown, (float) (line.y - visible.y),
                    (float) (line.y + line.height - visible.y));
}

static void
st_whole_lines_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GtkWidget *scroller = adw_bin_get_child (ADW_BIN (widget));
  GtkWidget *lines = gtk_scrolled_window_get_child (GTK_SCROLLED_WINDOW (scroller));
  int height = gtk_widget_get_height (widget);
  Stretch shown = { 0, (float) height };

  if (GTK_IS_VIEWPORT (lines))
    lines = gtk_viewport_get_child (GTK_VIEWPORT (lines));
  if (GTK_IS_TEXT_VIEW (lines))
    {
      leave_out_text (&shown, GTK_TEXT_VIEW (lines), 0);
      leave_out_text (&shown, GTK_TEXT_VIEW (lines), height - 1);
    }
  else
    leave_out_rows (&shown, lines, widget);
  /* A part of a line is better than none at all. */
  if (shown.bottom <= shown.top)
    shown = (Stretch){ 0, (float) height };
  gtk_snapshot_push_clip (snapshot,
                          &GRAPHENE_RECT_INIT (0, shown.top, (float) gtk_widget_get_width (widget),
                                               shown.bottom - shown.top));
  gtk_widget_snapshot_child (widget, scroller, snapshot);
  gtk_snapshot_pop (snapshot);
}

static void
st_whole_lines_class_init (StWholeLinesClass *klass)
{
  GTK_WIDGET_CLASS (klass)->snapshot = st_whole_lines_snapshot;
}

static void
st_whole_lines_init (StWholeLines *self)
{
}
