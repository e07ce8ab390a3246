#include "app/tabs/puzzle/overview-bar.h"

#include "app/widgets/canvas.h"
#include "scenes/map/overview.h"
#include "text/format.h"

#include <glib/gi18n.h>
#include <math.h>

/* A search that ends sooner than this shows no progress. */
#define LONG_SEARCH 0.4

struct _StOverviewBar
{
  StPane parent_instance;

  StCanvas *canvas;
  GtkWidget *progress_row;
  GtkLabel *progress;
  GtkButton *stop;
  GArray *bookmarks;
  double pointer;
};

G_DEFINE_FINAL_TYPE (StOverviewBar, st_overview_bar, ST_TYPE_PANE)

static void
paint (gpointer data, Canvas *canvas, Rect area)
{
  StOverviewBar *self = data;
  const Tutor *tutor = st_pane_get_tutor (self);
  const Walk *walk = tutor->walk;
  Overview overview = {
    walk->setup,
    surveyor_get_survey (walk->surveyor),
    walk_get_step (walk),
    walk->status.progress.counters.steps,
    !outcome_is_finished (walk->status.progress.outcome),
    tutor_keeps_secrets (tutor),
    self->bookmarks,
  };

  overview_paint (&overview, canvas, area);
}

static guint64
get_step_at (StOverviewBar *self, double x)
{
  return overview_get_step (surveyor_get_survey (st_pane_get_tutor (self)->walk->surveyor),
                            st_canvas_get_area (self->canvas),
                            x / st_widget_get_text_scale (self->canvas));
}

static void
on_drag (StOverviewBar *self, double x, double y, GtkGestureDrag *gesture)
{
  Tutor *tutor = st_pane_get_tutor (self);
  double start = 0;
  double offset = 0;

  gtk_gesture_drag_get_start_point (gesture, &start, NULL);
  gtk_gesture_drag_get_offset (gesture, &offset, NULL);
  if (!tutor_keeps_secrets (tutor))
    tutor_go_to_step (tutor, get_step_at (self, start + offset));
}

static void
on_motion (StOverviewBar *self, double x, double y)
{
  self->pointer = x;
}

static gboolean
on_scroll (StOverviewBar *self, double x, double y, GtkEventControllerScroll *scroll)
{
  Tutor *tutor = st_pane_get_tutor (self);
  double notches =
    gtk_event_controller_scroll_get_unit (scroll) == GDK_SCROLL_UNIT_WHEEL ? y : y / 40;

  walk_zoom_overview (tutor->walk, get_step_at (self, self->pointer), pow (2, -notches));
  tutor_update (tutor, CHANGE_PROGRESS);
  return TRUE;
}

static char *
describe_progress (const Tutor *tutor)
{
  const TimelineStatus *status = &tutor->walk->status;
  guint64 steps = status->progress.counters.steps;
  const Goal *goal = cursor_get_goal (tutor->walk->cursor);

  if (status->progress.outcome == OUTCOME_OUT_OF_MEMORY)
    return g_strdup_printf (
      _ ("Stopped at the memory limit, with no answer. All %s steps so far can be explored."),
      COUNT (steps));
  if (status->progress.outcome == OUTCOME_TOO_DEEP)
    return g_strdup_printf (
      _ ("Stopped at the depth limit, with no answer. All %s steps so far can be explored."),
      COUNT (steps));
  if (status->progress.outcome == OUTCOME_OUT_OF_TIME)
    return g_strdup_printf (
      _ ("Stopped at the time limit, with no answer. All %s steps so far can be explored."),
      COUNT (steps));
  if (status->paused)
    return g_strdup_printf (_ ("Stopped, with no answer yet. All %s steps so far can be explored."),
                            COUNT (steps));
  if (goal != NULL && goal->kind != GOAL_STEP)
    return g_strdup_printf (_ ("Looking for that step: %s steps searched so far…"), COUNT (steps));
  return g_strdup_printf (
    _ ("%1$s steps, %2$s a second, about %3$.0f%% done (an estimate)"), COUNT (steps),
    COUNT ((guint64) ((double) steps / MAX (status->seconds, 0.001))), 99 * status->share);
}

static void
update_progress (StOverviewBar *self, const Tutor *tutor)
{
  const TimelineStatus *status = &tutor->walk->status;
  gboolean shown = !outcome_is_finished (status->progress.outcome)
                   && (status->seconds > LONG_SEARCH || !walk_goes_on (tutor->walk));

  st_widget_show_if (self->progress_row, shown);
  if (!shown)
    return;
  st_label_take_text (self->progress, describe_progress (tutor));
  st_widget_show_if (self->stop, status->progress.outcome == OUTCOME_RUNNING
                                   || status->progress.outcome == OUTCOME_OUT_OF_TIME);
  gtk_button_set_label (self->stop, walk_goes_on (tutor->walk) ? _ ("Stop") : _ ("Continue"));
}

static void
st_overview_bar_update (StPane *pane, Tutor *tutor, Change changes)
{
  StOverviewBar *self = ST_OVERVIEW_BAR (pane);

  if (changes & CHANGE_DRAFT)
    {
      g_clear_pointer (&self->bookmarks, g_array_unref);
      self->bookmarks = tutor->draft != NULL
                          ? lesson_list_steps (tutor_get_document (tutor), tutor->walk)
                          : g_array_new (FALSE, FALSE, sizeof (guint64));
    }
  if (!(changes & (CHANGE_PROGRESS | CHANGE_STEP)))
    return;
  update_progress (self, tutor);
  gtk_accessible_update_property (
    GTK_ACCESSIBLE (self->canvas), GTK_ACCESSIBLE_PROPERTY_VALUE_MIN, 0.0,
    GTK_ACCESSIBLE_PROPERTY_VALUE_MAX, (double) (tutor->walk->status.progress.counters.steps - 1),
    GTK_ACCESSIBLE_PROPERTY_VALUE_NOW, (double) walk_get_step (tutor->walk), -1);
  st_canvas_redraw (self->canvas);
}

static void
st_overview_bar_finalize (GObject *object)
{
  g_clear_pointer (&ST_OVERVIEW_BAR (object)->bookmarks, g_array_unref);
  G_OBJECT_CLASS (st_overview_bar_parent_class)->finalize (object);
}

static void
st_overview_bar_class_init (StOverviewBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = st_overview_bar_finalize;
  ST_PANE_CLASS (klass)->update = st_overview_bar_update;
  g_type_ensure (ST_TYPE_CANVAS);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH ("overview-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, StOverviewBar, canvas);
  gtk_widget_class_bind_template_child (widget_class, StOverviewBar, progress_row);
  gtk_widget_class_bind_template_child (widget_class, StOverviewBar, progress);
  gtk_widget_class_bind_template_child (widget_class, StOverviewBar, stop);
  gtk_widget_class_bind_template_callback (widget_class, on_drag);
  gtk_widget_class_bind_template_callback (widget_class, on_motion);
  gtk_widget_class_bind_template_callback (widget_class, on_scroll);
}

static void
st_overview_bar_init (StOverviewBar *self)
{
  static const CanvasHandlers handlers = { paint };

  gtk_widget_init_template (GTK_WIDGET (self));
  st_canvas_connect (self->canvas, &handlers, self);
}
