#include "app/tabs/watch/findings.h"

#include "app/tabs/watch/background.h"
#include "app/widgets/canvas.h"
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
  GTask *search; /* of the textbook; it is kept, so that there is only one */
  TextbookDepths *textbook;
  guint refit;
};

G_DEFINE_FINAL_TYPE (StFindings, st_findings, ST_TYPE_PANE)

static double
get_width (StCanvas *canvas)
{
  return MAX (st_canvas_get_area (canvas).width - 2 * PADDING, 100);
}

static void
paint_variables (gpointer data, Canvas *canvas, Rect area)
{
  StFindings *self = data;
  Moment moment = tutor_get_pictured (st_pane_get_tutor (self));

  canvas_enter (canvas, rect_inset (area, PADDING), 1);
  watched_paint_variables (&moment, canvas, get_width (self->variables));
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

  set_height (self->variables,
              watched_measure_variables (&moment, get_width (self->variables), &mark));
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
search_textbook (GTask *task, gpointer source, gpointer watch, GCancellable *cancellable)
{
  TextbookDepths *found = textbook_depths_new (watch, cancellable);

  g_task_return_pointer (task, found, found != NULL ? (GDestroyNotify) textbook_depths_free : NULL);
}

static void
on_textbook_searched (StFindings *self)
{
  self->textbook = g_task_propagate_pointer (self->search, NULL);
  refit_soon (self);
}

static void
on_depths_shown (StFindings *self)
{
  if (self->search == NULL)
    self->search =
      background_start (search_textbook, watch_ref (self->watch), (GDestroyNotify) watch_unref,
                        G_CALLBACK (on_textbook_searched), self);
  refit_soon (self);
}

static void
st_findings_bind (StPane *pane, Tutor *tutor)
{
  StFindings *self = ST_FINDINGS (pane);

  self->watch = watch_ref (watched_get_watch (&tutor->moment));
  if (self->watch->run == NULL)
    return;

  g_autofree char *text = g_strconcat (self->watch->run->output, self->watch->run->errors, NULL);

  gtk_text_buffer_set_text (self->output, text, -1);
}

static void
st_findings_update (StPane *pane, Tutor *tutor, Change changes)
{
  if (changes & (CHANGE_STEP | CHANGE_PICTURE))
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

  background_drop (&self->search, self);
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
