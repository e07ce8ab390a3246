#include "app/tabs/watch/findings.h"

#include "app/widgets/canvas.h"
#include "platform/background-job.h"
#include "tools/textbook-depths.h"
#include "watch/view/watched.h"

#include <math.h>

#define PADDING 8

struct _StFindings
{
  StPane parent_instance;

  GtkWidget *switcher;
  StCanvas *variables;
  StCanvas *depths;
  GtkTextBuffer *output;

  Watch *watch;
  BackgroundJob *search; /* of the textbook */
  gboolean has_searched;
  TextbookDepths *textbook;
  guint refit;
};

typedef struct
{
  Watch *watch;
  TextbookDepths *found;
} TextbookSearch;

G_DEFINE_FINAL_TYPE (StFindings, st_findings, ST_TYPE_PANE)

static double
get_width (StCanvas *canvas)
{
  return MAX (st_canvas_get_area (canvas).width - 2 * PADDING, 100);
}

static VariablesPane
describe_pane (StFindings *self)
{
  const Tutor *tutor = st_pane_get_tutor (self);

  return (VariablesPane){ get_width (self->variables), tutor->swapped && !tutor->shows_map };
}

static void
paint_variables (gpointer data, Canvas *canvas, Rect area)
{
  StFindings *self = data;
  Moment moment = tutor_get_pictured (st_pane_get_tutor (self));

  canvas_enter (canvas, rect_inset (area, PADDING), 1);
  watched_paint_variables (&moment, canvas, describe_pane (self));
  canvas_leave (canvas);
}

static void
paint_depths (gpointer data, Canvas *canvas, Rect area)
{
  StFindings *self = data;

  canvas_enter (canvas, rect_inset (area, PADDING), 1);
  textbook_depths_paint (self->watch, self->textbook, canvas, get_width (self->depths));
  canvas_leave (canvas);
}

static void
set_height (StCanvas *canvas, double height)
{
  gtk_drawing_area_set_content_height (
    GTK_DRAWING_AREA (canvas),
    (int) ceil ((height + 2 * PADDING) * st_widget_get_text_scale (canvas)));
  st_canvas_redraw (canvas);
}

/* A new height brings another call, once the pane can scroll that far. */
static void
refit_variables (StFindings *self)
{
  Moment moment = tutor_get_pictured (st_pane_get_tutor (self));
  GtkWidget *window =
    gtk_widget_get_ancestor (GTK_WIDGET (self->variables), GTK_TYPE_SCROLLED_WINDOW);
  double scale = st_widget_get_text_scale (self->variables);
  Rect mark;

  set_height (self->variables, watched_measure_variables (&moment, describe_pane (self), &mark));
  if (mark.height > 0)
    gtk_adjustment_clamp_page (gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (window)),
                               mark.y * scale, (mark.y + mark.height + 2 * PADDING) * scale);
}

static gboolean
refit (gpointer data)
{
  StFindings *self = data;

  self->refit = 0;
  if (gtk_widget_get_mapped (GTK_WIDGET (self->variables)))
    refit_variables (self);
  if (gtk_widget_get_mapped (GTK_WIDGET (self->depths)))
    set_height (self->depths, textbook_depths_paint (self->watch, self->textbook, NULL, 0));
  return G_SOURCE_REMOVE;
}

/* A size must not change during a layout. */
static void
refit_soon (StFindings *self)
{
  if (self->refit == 0)
    self->refit = g_idle_add_full (G_PRIORITY_HIGH_IDLE, refit, self, NULL);
}

static void
search_textbook (gpointer data, GCancellable *cancellable)
{
  TextbookSearch *search = data;

  search->found = textbook_depths_new (search->watch, cancellable);
}

static void
on_textbook_searched (gpointer owner, gpointer data)
{
  StFindings *self = owner;
  TextbookSearch *search = data;

  self->textbook = g_steal_pointer (&search->found);
  refit_soon (self);
}

static void
textbook_search_free (gpointer data)
{
  TextbookSearch *search = data;

  g_clear_pointer (&search->found, textbook_depths_free);
  watch_unref (search->watch);
  g_free (search);
}

static void
on_depths_shown (StFindings *self)
{
  static const BackgroundSteps steps = { search_textbook, on_textbook_searched,
                                         textbook_search_free };

  refit_soon (self);
  if (self->has_searched)
    return;

  TextbookSearch *search = g_new0 (TextbookSearch, 1);

  search->watch = watch_ref (self->watch);
  self->has_searched = TRUE;
  background_job_start (&self->search, &steps, search, self);
}

static void
st_findings_bind (StPane *pane, Tutor *tutor)
{
  StFindings *self = ST_FINDINGS (pane);

  self->watch = watch_ref (watched_get_watch (&tutor->moment));
  if (self->watch->run == NULL)
    return;

  g_autofree char *output = watch_get_output (self->watch);
  g_autofree char *text = g_strconcat (output, self->watch->run->errors, NULL);

  gtk_text_buffer_set_text (self->output, text, -1);
}

static void
st_findings_update (StPane *pane, Tutor *tutor, Change changes)
{
  if (changes & (CHANGE_STEP | CHANGE_PICTURE | CHANGE_MODE))
    refit_soon (ST_FINDINGS (pane));
}

GtkWidget *
st_findings_get_switcher (StFindings *self)
{
  return self->switcher;
}

static void
st_findings_dispose (GObject *object)
{
  StFindings *self = ST_FINDINGS (object);

  background_job_drop (&self->search);
  g_clear_handle_id (&self->refit, g_source_remove);
  g_clear_pointer (&self->textbook, textbook_depths_free);
  g_clear_pointer (&self->watch, watch_unref);
  G_OBJECT_CLASS (st_findings_parent_class)->dispose (object);
}

static void
st_findings_class_init (StFindingsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = st_findings_dispose;
  ST_PANE_CLASS (klass)->is_text = TRUE;
  ST_PANE_CLASS (klass)->bind = st_findings_bind;
  ST_PANE_CLASS (klass)->update = st_findings_update;
  g_type_ensure (ST_TYPE_CANVAS);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH ("findings.ui"));
  gtk_widget_class_bind_template_child (widget_class, StFindings, switcher);
  gtk_widget_class_bind_template_child (widget_class, StFindings, variables);
  gtk_widget_class_bind_template_child (widget_class, StFindings, depths);
  gtk_widget_class_bind_template_child (widget_class, StFindings, output);
  gtk_widget_class_bind_template_callback (widget_class, refit_soon);
  gtk_widget_class_bind_template_callback (widget_class, on_depths_shown);
}

static void
st_findings_init (StFindings *self)
{
  static const CanvasHandlers variables = { paint_variables };
  static const CanvasHandlers depths = { paint_depths };

  gtk_widget_init_template (GTK_WIDGET (self));
  st_canvas_connect (self->variables, &variables, self);
  st_canvas_connect (self->depths, &depths, self);
}
