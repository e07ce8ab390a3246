#include "app/panes/compare-pane.h"

#include "app/widgets/canvas.h"
#include "draw/label.h"
#include "scenes/side-by-side.h"
#include "text/format.h"

#include <glib/gi18n.h>
#include <math.h>

typedef struct
{
  GtkLabel *title;
  GtkProgressBar *bar;
  GtkLabel *nodes;
  GtkLabel *time;
  GtkLabel *answer;
} Row;

struct _StComparePane
{
  StPane parent_instance;

  GtkListBox *list;
  GtkWidget *stop;
  StCanvas *canvas;
  Row rows[MAX_TECHNIQUES + 1];
};

G_DEFINE_FINAL_TYPE (StComparePane, st_compare_pane, ST_TYPE_PANE)

static Contender
describe_contender (const ComparisonRow *row, const char *title)
{
  return (Contender){ title, row->outline, outcome_is_finished (row->solution.outcome) };
}

static void
paint (gpointer data, Canvas *canvas, Rect area)
{
  StComparePane *self = data;
  const Comparison *comparison = tutor_get_comparison (st_pane_get_tutor (self));
  GtkListBoxRow *selected = gtk_list_box_get_selected_row (self->list);
  int index = selected != NULL ? gtk_list_box_row_get_index (selected) : 0;

  if (comparison == NULL || index == 0 || index >= comparison_count_done (comparison))
    {
      draw_label (canvas,
                  index == 0 ? _ ("Choose another row to see the two trees side by side")
                             : _ ("Searching…"),
                  rect_center (area), (Font){ 15, INK_DIM, .max_width = area.width });
      return;
    }

  g_autofree char *first = comparison_row_get_title (comparison_get_row (comparison, 0));
  g_autofree char *second = comparison_row_get_title (comparison_get_row (comparison, index));
  Contender contenders[] = { describe_contender (comparison_get_row (comparison, 0), first),
                             describe_contender (comparison_get_row (comparison, index), second) };

  side_by_side_paint (contenders, canvas, rect_inset (area, 4));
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
  comparison_stop (tutor_get_comparison (st_pane_get_tutor (self)));
}

static void
st_compare_pane_bind (StPane *pane, Tutor *tutor)
{
  StComparePane *self = ST_COMPARE_PANE (pane);
  static const char *const ids[] = { "title", "nodes", "time", "answer" };
  GtkSizeGroup *columns[G_N_ELEMENTS (ids)];

  for (gsize column = 0; column < G_N_ELEMENTS (ids); column++)
    columns[column] = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);
  for (int i = 0; i <= tutor_get_puzzle (tutor)->n_techniques; i++)
    {
      g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (UI_PATH ("compare-row.ui"));

      self->rows[i] = (Row){
        GTK_LABEL (gtk_builder_get_object (builder, "title")),
        GTK_PROGRESS_BAR (gtk_builder_get_object (builder, "bar")),
        GTK_LABEL (gtk_builder_get_object (builder, "nodes")),
        GTK_LABEL (gtk_builder_get_object (builder, "time")),
        GTK_LABEL (gtk_builder_get_object (builder, "answer")),
      };
      for (gsize column = 0; column < G_N_ELEMENTS (ids); column++)
        gtk_size_group_add_widget (columns[column],
                                   GTK_WIDGET (gtk_builder_get_object (builder, ids[column])));
      gtk_list_box_append (self->list, GTK_WIDGET (gtk_builder_get_object (builder, "row")));
    }
  for (gsize column = 0; column < G_N_ELEMENTS (ids); column++)
    g_object_unref (columns[column]);
  gtk_list_box_select_row (self->list, gtk_list_box_get_row_at_index (self->list, 1));
}

static char *
describe_result (const ComparisonRow *row)
{
  g_autofree char *result = comparison_row_get_result (row);

  return problem_get_mistakes (row->problem) != 0 ? g_strconcat ("⚠ ", result, NULL)
                                                  : g_steal_pointer (&result);
}

static void
fill_row (const Row *widgets, const ComparisonRow *row, gboolean done, guint64 most)
{
  guint64 nodes = done ? counters_nodes (&row->counters) : 0;

  st_label_take_text (widgets->title, comparison_row_get_title (row));
  gtk_progress_bar_set_fraction (widgets->bar, log ((double) nodes + 1) / log ((double) most + 1));
  st_label_take_text (
    widgets->nodes, nodes > 0 ? g_strconcat (
                      outcome_is_finished (row->solution.outcome) ? "" : "≥ ", COUNT (nodes), NULL)
                              : g_strdup (""));
  st_label_take_text (widgets->time,
                      g_strdup (nodes > 0 ? format_seconds (row->seconds).text : ""));
  st_label_take_text (widgets->answer, done ? describe_result (row) : g_strdup ("…"));
  st_widget_set_class (widgets->answer, "warning", problem_get_mistakes (row->problem) != 0);
  gtk_widget_set_tooltip_text (GTK_WIDGET (widgets->answer), gtk_label_get_text (widgets->answer));
}

static void
st_compare_pane_update (StPane *pane, Tutor *tutor, Change changes)
{
  StComparePane *self = ST_COMPARE_PANE (pane);
  const Comparison *comparison = tutor_get_comparison (tutor);
  guint64 most = 1;

  if (comparison == NULL || !(changes & CHANGE_NEWS))
    return;

  int done = comparison_count_done (comparison);

  for (int i = 0; i < done; i++)
    most = MAX (most, counters_nodes (&comparison_get_row (comparison, i)->counters));
  for (int i = 0; i < comparison_count_rows (comparison); i++)
    fill_row (&self->rows[i], comparison_get_row (comparison, i), i < done, most);
  st_widget_show_if (self->stop, done < comparison_count_rows (comparison));
  st_canvas_redraw (self->canvas);
}

static void
st_compare_pane_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), ST_TYPE_COMPARE_PANE);
  G_OBJECT_CLASS (st_compare_pane_parent_class)->dispose (object);
}

static void
st_compare_pane_class_init (StComparePaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = st_compare_pane_dispose;
  ST_PANE_CLASS (klass)->bind = st_compare_pane_bind;
  ST_PANE_CLASS (klass)->update = st_compare_pane_update;
  g_type_ensure (ST_TYPE_CANVAS);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH ("compare-pane.ui"));
  gtk_widget_class_bind_template_child (widget_class, StComparePane, list);
  gtk_widget_class_bind_template_child (widget_class, StComparePane, stop);
  gtk_widget_class_bind_template_child (widget_class, StComparePane, canvas);
  gtk_widget_class_bind_template_callback (widget_class, on_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_stop);
}

static void
st_compare_pane_init (StComparePane *self)
{
  static const CanvasHandlers handlers = { paint };

  gtk_widget_init_template (GTK_WIDGET (self));
  st_canvas_connect (self->canvas, &handlers, self);
}
