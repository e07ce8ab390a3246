#include "app/widgets/tail-row.h"

#define GAP 10
#define LINE_GAP 2

struct _StTailRow
{
  GtkBox parent_instance;

  int needed;
};

enum
{
  HEAD,
  FIRST_TEXT,
  SECOND_TEXT,
  N_PARTS
};

G_DEFINE_FINAL_TYPE (StTailRow, st_tail_row, GTK_TYPE_BOX)

static GtkWidget *
get_part (gpointer self, int part)
{
  GtkWidget *child = gtk_widget_get_first_child (self);

  while (part-- > 0)
    child = gtk_widget_get_next_sibling (child);
  return child;
}

static int
measure_width (gpointer self, int part, gboolean natural)
{
  int widths[2] = { 0 };

  gtk_widget_measure (get_part (self, part), GTK_ORIENTATION_HORIZONTAL, -1, &widths[0], &widths[1],
                      NULL, NULL);
  return widths[natural];
}

static GtkAllocation
size_part (gpointer self, int part, int x, int width)
{
  GtkAllocation box = { x, 0, MAX (width, measure_width (self, part, FALSE)), 0 };

  gtk_widget_measure (get_part (self, part), GTK_ORIENTATION_VERTICAL, box.width, NULL, &box.height,
                      NULL, NULL);
  return box;
}

/* Returns the height. */
static int
arrange (StTailRow *self, int width, GtkAllocation boxes[N_PARTS])
{
  int head = MIN (measure_width (self, HEAD, TRUE), width);
  int first = measure_width (self, FIRST_TEXT, TRUE);
  gboolean beside = width - head - GAP >= self->needed;
  int x = beside ? head + GAP : first + GAP;

  boxes[HEAD] = size_part (self, HEAD, 0, head);
  boxes[FIRST_TEXT] = size_part (self, FIRST_TEXT, beside ? x : 0, beside ? width - x : first);
  boxes[SECOND_TEXT] = size_part (self, SECOND_TEXT, x, width - x);
  if (!beside)
    {
      boxes[FIRST_TEXT].y = boxes[SECOND_TEXT].y = boxes[HEAD].height + LINE_GAP;
      return boxes[FIRST_TEXT].y + MAX (boxes[FIRST_TEXT].height, boxes[SECOND_TEXT].height);
    }

  int texts = boxes[FIRST_TEXT].height + boxes[SECOND_TEXT].height;

  boxes[HEAD].height = MAX (boxes[HEAD].height, texts);
  boxes[FIRST_TEXT].y = (boxes[HEAD].height - texts) / 2;
  boxes[SECOND_TEXT].y = boxes[FIRST_TEXT].y + boxes[FIRST_TEXT].height;
  return boxes[HEAD].height;
}

static GtkSizeRequestMode
st_tail_row_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
st_tail_row_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                     int *natural, int *minimum_baseline, int *natural_baseline)
{
  StTailRow *self = ST_TAIL_ROW (widget);
  GtkAllocation boxes[N_PARTS];

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    {
      *minimum = measure_width (self, HEAD, FALSE);
      *natural = measure_width (self, HEAD, TRUE) + GAP + self->needed;
    }
  else if (for_size >= 0)
    *minimum = *natural = arrange (self, for_size, boxes);
  else
    *minimum = *natural = size_part (self, HEAD, 0, measure_width (self, HEAD, TRUE)).height;
}

static void
st_tail_row_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkAllocation boxes[N_PARTS];

  arrange (ST_TAIL_ROW (widget), width, boxes);
  for (int part = 0; part < N_PARTS; part++)
    gtk_widget_size_allocate (get_part (widget, part), &boxes[part], -1);
}

void
st_tail_row_set_needed (StTailRow *self, int width)
{
  if (width != self->needed)
    gtk_widget_queue_resize (GTK_WIDGET (self));
  self->needed = width;
}

static void
st_tail_row_class_init (StTailRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->get_request_mode = st_tail_row_get_request_mode;
  widget_class->measure = st_tail_row_measure;
  widget_class->size_allocate = st_tail_row_size_allocate;
}

static void
st_tail_row_init (StTailRow *self)
{
  gtk_widget_set_layout_manager (GTK_WIDGET (self), NULL);
}
