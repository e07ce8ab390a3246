#include "app/tabs/puzzle/compare-pane.h"

#include "app/widgets/canvas.h"
#include "draw/label.h"
#include "scenes/map/side-by-side.h"
#include "text/format.h"

#include <glib/gi18n.h>
#include <math.h>

/* Past this ratio between two rows, the shorter bar would vanish. */
#define MOST_PLAIN_RATIO 50

typedef enum
{
  FIELD_TITLE,
  FIELD_NODES,
  FIELD_RATIO,
  FIELD_TIME,
  FIELD_ANSWER,
  N_FIELDS
} Field;

typedef struct
{
  GtkLabel *labels[N_FIELDS];
  GtkProgressBar *bar;
} Row;

/* The nodes of the smallest and the largest row that is done. */
typedef struct
{
  double least;
  double most;
} Range;

struct _StComparePane
{
  StPane parent_instance;

  GtkListBox *list;
  GtkWidget *stop;
  GtkWidget *scale_note;
  StCanvas *canvas;
  GtkSizeGroup *columns[N_FIELDS];
  GArray *rows;
  /* The two outlines that are shown, and what only each has. */
  Outline *outlines[2];
  guint64 *excess[2];
};

G_DEFINE_FINAL_TYPE (StComparePane, st_compare_pane, ST_TYPE_PANE)

static void
forget_outlines (StComparePane *self)
{
  for (int i = 0; i < 2; i++)
    {
      g_clear_pointer (&self->outlines[i], outline_unref);
      g_clear_pointer (&self->excess[i], g_free);
    }
}

/* What one search lacks means something only if it has ended, and makes the same kind of tree. */
static void
find_excess (StComparePane *self, const ComparisonRow *const rows[2])
{
  if (self->outlines[0] == rows[0]->outline && self->outlines[1] == rows[1]->outline)
    return;
  forget_outlines (self);
  for (int i = 0; i < 2; i++)
    {
      self->outlines[i] = outline_ref (rows[i]->outline);
      if (rows[1]->kind != ROW_STRATEGY && outcome_is_finished (rows[1 - i]->solution.outcome))
        self->excess[i] = side_by_side_find_excess (rows[i]->outline, rows[1 - i]->outline);
    }
}

static void
paint_pair (StComparePane *self, const ComparisonRow *const rows[2], Canvas *canvas, Rect area)
{
  g_autofree char *first = comparison_row_get_title (rows[0]);
  g_autofree char *second = comparison_row_get_title (rows[1]);
  Contender contenders[2];

  find_excess (self, rows);
  for (int i = 0; i < 2; i++)
    contenders[i] = (Contender){ i == 0 ? first : second, rows[i]->setup, rows[i]->outline,
                                 outcome_is_finished (rows[i]->solution.outcome), self->excess[i] };
  side_by_side_paint (contenders, canvas, area);
}

static void
paint (gpointer data, Canvas *canvas, Rect area)
{
  StComparePane *self = data;
  Comparison *comparison = st_pane_get_tutor (self)->sides.comparison;
  GtkListBoxRow *selected = gtk_list_box_get_selected_row (self->list);
  int index = selected != NULL ? gtk_list_box_row_get_index (selected) : 0;
  Font font = { 15, INK_DIM, .max_width = area.width };

  if (comparison == NULL || index == 0 || index >= comparison_count_rows (comparison))
    draw_label (canvas, _ ("Choose another row to see the two trees side by side"),
                rect_center (area), font);
  else if (!comparison_is_done (comparison, 0) || !comparison_is_done (comparison, index))
    draw_label (canvas, _ ("Searching…"), rect_center (area), font);
  else
    paint_pair (self,
                (const ComparisonRow *[]){ comparison_get_row (comparison, 0),
                                           comparison_get_row (comparison, index) },
                canvas, rect_inset (area, 2));
}

static void
on_selected (StComparePane *self)
{
  if (self->canvas != NULL)
    st_canvas_redraw (self->canvas);
}

static void
on_stop (StComparePane *self)
{
  comparison_stop (st_pane_get_tutor (self)->sides.comparison);
}

static void
add_row (StComparePane *self)
{
  static const char *const ids[N_FIELDS] = { "title", "nodes", "ratio", "time", "answer" };
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (UI_PATH ("compare-row.ui"));
  Row row = { .bar = GTK_PROGRESS_BAR (gtk_builder_get_object (builder, "bar")) };

  for (Field column = 0; column < N_FIELDS; column++)
    {
      row.labels[column] = GTK_LABEL (gtk_builder_get_object (builder, ids[column]));
      gtk_size_group_add_widget (self->columns[column], GTK_WIDGET (row.labels[column]));
    }
  g_array_append_val (self->rows, row);
  gtk_list_box_append (self->list, GTK_WIDGET (gtk_builder_get_object (builder, "row")));
}

/* Another strategy may have other rows. */
static void
make_rows (StComparePane *self, int count)
{
  if ((int) self->rows->len == count)
    return;
  st_list_box_remove_all (self->list);
  g_array_set_size (self->rows, 0);
  while ((int) self->rows->len < count)
    add_row (self);
}

/* The first row that is another search than the chosen one. */
static void
select_first (StComparePane *self, const Comparison *comparison)
{
  const ComparisonRow *second = comparison_get_row (comparison, 1);
  gboolean is_same =
    second->kind == ROW_PLAIN && comparison_get_row (comparison, 0)->setup->techniques == 0;

  gtk_list_box_select_row (self->list, gtk_list_box_get_row_at_index (self->list, 1 + is_same));
}

static char *
describe_result (const ComparisonRow *row, const ComparisonRow *first)
{
  g_autofree char *result = comparison_row_weigh_result (row, first);

  return g_strconcat (setup_get_mistakes (row->setup) != 0 ? "⚠ " : "", result, NULL);
}

static void
fill_results (const Row *widgets, const ComparisonRow *row, const ComparisonRow *first)
{
  GtkLabel *answer = widgets->labels[FIELD_ANSWER];
  g_autofree char *whole = comparison_row_get_result (row);

  st_label_take_text (widgets->labels[FIELD_NODES], comparison_row_format_nodes (row));
  st_label_take_text (widgets->labels[FIELD_RATIO],
                      first != NULL ? comparison_row_format_ratio (row, first) : g_strdup (""));
  st_label_take_text (widgets->labels[FIELD_TIME], g_strdup (format_seconds (row->seconds).text));
  st_label_take_text (answer, describe_result (row, first));
  gtk_widget_set_tooltip_text (GTK_WIDGET (answer), whole);
}

static gboolean
is_logarithmic (Range range)
{
  return range.most > MOST_PLAIN_RATIO * range.least;
}

static double
measure_bar (const ComparisonRow *row, Range range)
{
  double nodes = (double) counters_nodes (&row->counters);

  return is_logarithmic (range) ? log1p (nodes) / log1p (range.most) : nodes / range.most;
}

static void
fill_row (const Row *widgets, Comparison *comparison, int index, Range range)
{
  const ComparisonRow *row = comparison_get_row (comparison, index);
  gboolean done = comparison_is_done (comparison, index);

  st_label_take_text (widgets->labels[FIELD_TITLE], comparison_row_get_title (row));
  st_widget_set_class (widgets->labels[FIELD_ANSWER], "warning",
                       setup_get_mistakes (row->setup) != 0);
  gtk_progress_bar_set_fraction (widgets->bar, done ? measure_bar (row, range) : 0);
  for (Field column = FIELD_NODES; column < N_FIELDS && !done; column++)
    st_label_take_text (widgets->labels[column], g_strdup (column == FIELD_NODES ? "…" : ""));
  if (done)
    fill_results (widgets, row,
                  comparison_is_done (comparison, 0) ? comparison_get_row (comparison, 0) : NULL);
}

static Range
find_range (Comparison *comparison)
{
  Range range = { INFINITY, 1 };

  for (int i = 0; i < comparison_count_rows (comparison); i++)
    if (comparison_is_done (comparison, i))
      {
        double nodes = (double) counters_nodes (&comparison_get_row (comparison, i)->counters);

        range.least = MIN (range.least, nodes);
        range.most = MAX (range.most, nodes);
      }
  return range;
}

static void
st_compare_pane_update (StPane *pane, Tutor *tutor, Change changes)
{
  StComparePane *self = ST_COMPARE_PANE (pane);
  Comparison *comparison = tutor->sides.comparison;

  if (comparison == NULL)
    forget_outlines (self);
  if (comparison == NULL || !(changes & CHANGE_NEWS))
    return;

  int n_rows = comparison_count_rows (comparison);
  Range range = find_range (comparison);

  st_widget_show_if (self->scale_note, is_logarithmic (range));
  st_widget_show_if (self->stop, comparison_count_done (comparison) < n_rows);
  make_rows (self, n_rows);
  if (gtk_list_box_get_selected_row (self->list) == NULL)
    select_first (self, comparison);
  for (int i = 0; i < n_rows; i++)
    fill_row (&g_array_index (self->rows, Row, i), comparison, i, range);
  st_canvas_redraw (self->canvas);
}

static void
st_compare_pane_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), ST_TYPE_COMPARE_PANE);
  G_OBJECT_CLASS (st_compare_pane_parent_class)->dispose (object);
}

static void
st_compare_pane_finalize (GObject *object)
{
  StComparePane *self = ST_COMPARE_PANE (object);

  forget_outlines (self);
  for (Field column = 0; column < N_FIELDS; column++)
    g_object_unref (self->columns[column]);
  g_array_unref (self->rows);
  G_OBJECT_CLASS (st_compare_pane_parent_class)->finalize (object);
}

static void
st_compare_pane_class_init (StComparePaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = st_compare_pane_dispose;
  G_OBJECT_CLASS (klass)->finalize = st_compare_pane_finalize;
  ST_PANE_CLASS (klass)->update = st_compare_pane_update;
  g_type_ensure (ST_TYPE_CANVAS);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH ("compare-pane.ui"));
  gtk_widget_class_bind_template_child (widget_class, StComparePane, list);
  gtk_widget_class_bind_template_child (widget_class, StComparePane, stop);
  gtk_widget_class_bind_template_child (widget_class, StComparePane, scale_note);
  gtk_widget_class_bind_template_child (widget_class, StComparePane, canvas);
  gtk_widget_class_bind_template_callback (widget_class, on_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_stop);
}

static void
st_compare_pane_init (StComparePane *self)
{
  static const CanvasHandlers handlers = { paint };

  self->rows = g_array_new (FALSE, FALSE, sizeof (Row));
  for (Field column = 0; column < N_FIELDS; column++)
    self->columns[column] = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);
  gtk_widget_init_template (GTK_WIDGET (self));
  st_canvas_connect (self->canvas, &handlers, self);
}
