#include "app/tabs/watch/watch-side.h"

#include "app/tabs/tab.h"
#include "app/tabs/watch/findings.h"
#include "app/tabs/watch/grid-menu.h"
#include "app/tabs/watch/margin.h"
#include "app/widgets/source-view.h"
#include "app/widgets/whole-lines.h"
#include "platform/background-job.h"
#include "text/format.h"
#include "watch/record/step-cache.h"
#include "watch/record/unrestored.h"
#include "watch/view/watched.h"

#include <glib/gi18n.h>

#define SOURCE_SHARE 0.5

/* The search for the next firing of a site, or for the next return that leaves an array changed. */
typedef struct
{
  Watch *watch;
  Site site;
  guint from;
  guint found;
  guint reached;
} Hunt;

struct _StWatchSide
{
  StPane parent_instance;

  GtkWidget *header;
  GtkMenuButton *function;
  GtkWidget *grid_tools;
  GtkWidget *grid_button;
  GtkWidget *tree_button;
  GtkMenuButton *grid_menu;
  GtkSpinner *spinner;
  GtkLabel *warnings;
  GtkPaned *paned;
  StSourceView *source;
  StFindings *findings;
  StMargin *margin;

  Watch *watch;
  BackgroundJob *hunt;
  guint64 fired_at; /* the step at which @fired_line is marked in place of its own */
  int fired_line;
  gboolean closed;
  gboolean divided;
};

G_DEFINE_FINAL_TYPE (StWatchSide, st_watch_side, ST_TYPE_PANE)

static void
tell (StWatchSide *self, const char *text)
{
  GtkWidget *tab = gtk_widget_get_ancestor (GTK_WIDGET (self), ST_TYPE_TAB);

  if (tab != NULL)
    st_tab_notify (ST_TAB (tab), text);
}

static void
show_activity (StWatchSide *self)
{
  gtk_spinner_set_spinning (self->spinner, self->hunt != NULL);
}

static void
hunt_free (gpointer hunt)
{
  watch_unref (((Hunt *) hunt)->watch);
  g_free (hunt);
}

/* The step on screen for @step of the record. */
static guint64
to_shown_step (StWatchSide *self, guint step)
{
  return watched_get_shown_step (st_pane_get_tutor (self)->setup, step);
}

static void
start_hunt (StWatchSide *self, Hunt hunt, const BackgroundSteps *steps)
{
  self->fired_at = ALL_STEPS;
  background_job_start (&self->hunt, steps, g_memdup2 (&hunt, sizeof hunt), self);
  show_activity (self);
}

static void
find_firing (gpointer data, GCancellable *cancellable)
{
  Hunt *hunt = data;

  hunt->found = watch_find_firing (hunt->watch, &hunt->site, hunt->from, cancellable);
}

void
st_watch_side_show_firing (StWatchSide *self, guint step, int line)
{
  Tutor *tutor = st_pane_get_tutor (self);

  self->fired_line = line;
  self->fired_at = to_shown_step (self, step);
  tutor_go_to_step (tutor, self->fired_at);
  tutor_update (tutor, CHANGE_PICTURE);
}

static void
on_firing_found (gpointer owner, gpointer data)
{
  StWatchSide *self = owner;
  const Hunt *hunt = data;

  show_activity (self);
  if (hunt->found == NO_STEP)
    {
      tell (self, hunt->site.taken > 0 ? _ ("It does not fire again after this step")
                                       : _ ("It never fires on this input"));
      return;
    }
  st_watch_side_show_firing (self, hunt->found, hunt->site.line);
}

void
st_watch_side_go_to_firing (StWatchSide *self, int line)
{
  static const BackgroundSteps steps = { find_firing, on_firing_found, hunt_free };
  const Moment *moment = &st_pane_get_tutor (self)->moment;
  const Site *site = st_margin_get_site (self->margin, line);

  if (site == NULL)
    return;

  /* From the end, it goes round to the first time. */
  Hunt hunt = { watch_ref (self->watch), *site,
                moment->kind != EVENT_DONE ? watched_get_step (moment) : NO_STEP };

  start_hunt (self, hunt, &steps);
}

static void
find_unrestored (gpointer data, GCancellable *cancellable)
{
  Hunt *hunt = data;

  hunt->found = watch_find_unrestored (hunt->watch, hunt->from, &hunt->reached, cancellable);
}

static char *
describe_miss (StWatchSide *self, const Hunt *hunt)
{
  if (hunt->reached >= self->watch->shape.steps && hunt->from == 0)
    return g_strdup (_ ("No call seems to lack an undo"));
  if (hunt->reached >= self->watch->shape.steps)
    return g_strdup (_ ("No later return leaves a cell changed"));
  if (hunt->reached == hunt->from)
    return g_strdup (_ ("The variables of the next steps are not known"));
  return g_strdup_printf (_ ("No return from here to step %s leaves a cell changed"),
                          COUNT (to_shown_step (self, hunt->reached - 1)));
}

static void
on_unrestored_found (gpointer owner, gpointer data)
{
  StWatchSide *self = owner;
  const Hunt *hunt = data;
  g_autofree char *miss = hunt->found == NO_STEP ? describe_miss (self, hunt) : NULL;

  show_activity (self);
  if (miss != NULL)
    tell (self, miss);
  else
    tutor_go_to_step (st_pane_get_tutor (self), to_shown_step (self, hunt->found));
}

/* From the end, it goes round to the first. */
void
st_watch_side_go_to_unrestored (StWatchSide *self)
{
  static const BackgroundSteps steps = { find_unrestored, on_unrestored_found, hunt_free };
  const Moment *moment = &st_pane_get_tutor (self)->moment;
  gboolean from_start = moment->kind == EVENT_DONE || moment->counters.steps <= 1;
  Hunt hunt = { watch_ref (self->watch), .from = from_start ? 0 : watched_get_step (moment) + 1 };

  start_hunt (self, hunt, &steps);
}

static void
show_warnings (StWatchSide *self)
{
  g_autoptr (GPtrArray) warnings = watch_list_warnings (self->watch);
  GString *text = g_string_new (NULL);

  if (watch_get_status (self->watch) != WATCH_FINISHED)
    {
      g_autofree char *end = watch_describe_end (self->watch);

      g_string_append (text, end);
    }
  for (guint i = 0; i < warnings->len; i++)
    {
      const GError *warning = g_ptr_array_index (warnings, i);
      int line = text_error_get_span (warning).line;

      g_string_append (text, text->len > 0 ? "\n" : "");
      if (line > 0)
        g_string_append_printf (text, _ ("Line %1$d: %2$s"), line, warning->message);
      else
        g_string_append (text, warning->message);
    }
  st_label_take_text (self->warnings, g_string_free (text, text->len == 0));
}

static void
on_steps_arrived (gpointer data)
{
  show_warnings (data);
  tutor_update (st_pane_get_tutor (data), CHANGE_STEP | CHANGE_TREE);
}

static void
list_functions (StWatchSide *self)
{
  g_autoptr (GMenu) menu = g_menu_new ();

  for (char **name = self->watch->subjects; *name != NULL; name++)
    st_menu_append_text (menu, *name, "watch.function", *name);
  gtk_menu_button_set_menu_model (self->function, G_MENU_MODEL (menu));
  st_menu_button_set_label (self->function, BRIEF (watch_get_subject (self->watch)));
}

static void
show_grid_tools (StWatchSide *self, Tutor *tutor)
{
  gboolean is_drawn = tutor->setup->puzzle->pictures.leads;

  st_widget_show_if (self->grid_tools, self->watch->board != NULL);
  st_widget_show_if (self->grid_button, is_drawn);
  st_widget_show_if (self->tree_button, is_drawn);
  if (self->watch->board == NULL)
    return;
  grid_menu_attach (self->grid_menu, tutor);
  if (!is_drawn)
    gtk_menu_button_set_label (self->grid_menu, _ ("Grid"));
}

static void
st_watch_side_bind (StPane *pane, Tutor *tutor)
{
  StWatchSide *self = ST_WATCH_SIDE (pane);

  self->watch = watch_ref (watched_get_watch (&tutor->moment));
  self->margin = st_margin_new (GTK_SOURCE_VIEW (self->source), self->watch);
  g_signal_connect_swapped (self->margin, "chosen", G_CALLBACK (st_watch_side_go_to_firing), self);
  step_cache_listen (self->watch->cache, on_steps_arrived, self);
  list_functions (self);
  show_grid_tools (self, tutor);
  show_warnings (self);
  if (self->watch->crash_line > 0)
    st_source_view_mark_error (self->source, self->watch->crash_line);
}

static void
st_watch_side_update (StPane *pane, Tutor *tutor, Change changes)
{
  StWatchSide *self = ST_WATCH_SIDE (pane);
  const Moment *moment = &tutor->moment;

  if (!(changes & (CHANGE_STEP | CHANGE_PICTURE)))
    return;
  step_cache_set_focus (self->watch->cache, watched_get_step (moment));
  if (walk_get_step (tutor->walk) == self->fired_at)
    st_source_view_mark_line (self->source, self->fired_line);
  else
    st_source_view_mark_line (self->source, watched_get_line (moment));
  if (walk_get_step (tutor->walk) != self->fired_at
      && cursor_get_goal (tutor->walk->cursor) == NULL)
    self->fired_at = ALL_STEPS;
}

/* Enter does for the line of the cursor what a click on its count does. */
static gboolean
on_source_key (StWatchSide *self, guint key, guint code, GdkModifierType modifiers)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (GTK_TEXT_VIEW (self->source));
  GtkTextIter cursor;

  if (key != GDK_KEY_Return && key != GDK_KEY_KP_Enter)
    return GDK_EVENT_PROPAGATE;
  gtk_text_buffer_get_iter_at_mark (buffer, &cursor, gtk_text_buffer_get_insert (buffer));
  st_watch_side_go_to_firing (self, gtk_text_iter_get_line (&cursor) + 1);
  return GDK_EVENT_STOP;
}

/* With lines to spare for the margins and a scrollbar. */
static int
measure_source (StWatchSide *self)
{
  GtkTextView *view = GTK_TEXT_VIEW (self->source);
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (view), "0");
  int height;

  pango_layout_get_pixel_size (layout, NULL, &height);
  return (gtk_text_buffer_get_line_count (gtk_text_view_get_buffer (view)) + 2) * height;
}

/* The variables get the room that a short source leaves. */
static void
on_height_known (StWatchSide *self)
{
  int most = 0;

  g_object_get (self->paned, "max-position", &most, NULL);
  if (self->divided || most == G_MAXINT)
    return;
  self->divided = TRUE;

  int share = (int) (gtk_widget_get_height (GTK_WIDGET (self->paned)) * SOURCE_SHARE);
  int needed = measure_source (self);

  gtk_paned_set_position (self->paned, MIN (share, needed));
}

StWatchSide *
st_watch_side_new (const char *source, const char *file_name)
{
  StWatchSide *self = g_object_new (ST_TYPE_WATCH_SIDE, NULL);

  st_source_view_set_text (self->source, source, file_name);
  gtk_text_view_set_cursor_visible (GTK_TEXT_VIEW (self->source), TRUE);
  return self;
}

/* The queue moves between the grid and the variables. */
static void
on_swapped (StWatchSide *self)
{
  tutor_update (st_pane_get_tutor (self), CHANGE_PICTURE);
}

void
st_watch_side_follow (StWatchSide *self, gpointer page)
{
  g_signal_connect_object (page, "notify::swapped", G_CALLBACK (on_swapped), self,
                           G_CONNECT_SWAPPED);
  g_object_bind_property (page, "presenting", self->header, "visible",
                          G_BINDING_SYNC_CREATE | G_BINDING_INVERT_BOOLEAN);
  g_object_bind_property (page, "swapped", self->grid_button, "active",
                          G_BINDING_SYNC_CREATE | G_BINDING_BIDIRECTIONAL);
  g_object_bind_property (page, "swapped", self->tree_button, "active",
                          G_BINDING_SYNC_CREATE | G_BINDING_INVERT_BOOLEAN);
  g_object_bind_property (self->header, "visible", st_findings_get_switcher (self->findings),
                          "visible", G_BINDING_SYNC_CREATE);
}

void
st_watch_side_close (StWatchSide *self)
{
  background_job_drop (&self->hunt);
  if (self->watch != NULL && !self->closed)
    step_cache_listen (self->watch->cache, NULL, NULL);
  self->closed = TRUE;
}

static void
st_watch_side_dispose (GObject *object)
{
  st_watch_side_close (ST_WATCH_SIDE (object));
  g_clear_pointer (&ST_WATCH_SIDE (object)->watch, watch_unref);
  G_OBJECT_CLASS (st_watch_side_parent_class)->dispose (object);
}

static void
st_watch_side_class_init (StWatchSideClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = st_watch_side_dispose;
  ST_PANE_CLASS (klass)->is_text = TRUE;
  ST_PANE_CLASS (klass)->bind = st_watch_side_bind;
  ST_PANE_CLASS (klass)->update = st_watch_side_update;
  g_type_ensure (ST_TYPE_FINDINGS);
  g_type_ensure (ST_TYPE_SOURCE_VIEW);
  g_type_ensure (ST_TYPE_WHOLE_LINES);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH ("watch-side.ui"));
  gtk_widget_class_bind_template_child (widget_class, StWatchSide, header);
  gtk_widget_class_bind_template_child (widget_class, StWatchSide, findings);
  gtk_widget_class_bind_template_child (widget_class, StWatchSide, function);
  gtk_widget_class_bind_template_child (widget_class, StWatchSide, grid_tools);
  gtk_widget_class_bind_template_child (widget_class, StWatchSide, grid_button);
  gtk_widget_class_bind_template_child (widget_class, StWatchSide, tree_button);
  gtk_widget_class_bind_template_child (widget_class, StWatchSide, grid_menu);
  gtk_widget_class_bind_template_child (widget_class, StWatchSide, spinner);
  gtk_widget_class_bind_template_child (widget_class, StWatchSide, warnings);
  gtk_widget_class_bind_template_child (widget_class, StWatchSide, paned);
  gtk_widget_class_bind_template_child (widget_class, StWatchSide, source);
  gtk_widget_class_bind_template_callback (widget_class, on_source_key);
  gtk_widget_class_bind_template_callback (widget_class, on_height_known);
}

static void
st_watch_side_init (StWatchSide *self)
{
  self->fired_at = ALL_STEPS;
  gtk_widget_init_template (GTK_WIDGET (self));
}
