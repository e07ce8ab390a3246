#include "app/tabs/puzzle/page-private.h"

#include "app/tabs/puzzle/code-pane.h"
#include "app/tabs/puzzle/compare-pane.h"
#include "app/tabs/puzzle/counters.h"
#include "app/tabs/puzzle/hand-pane.h"
#include "app/tabs/puzzle/input-menus.h"
#include "app/tabs/puzzle/overview-bar.h"
#include "app/tabs/puzzle/scoreboard.h"
#include "app/tabs/puzzle/technique-list.h"
#include "app/tabs/puzzle/transport.h"
#include "app/widgets/wrap-bin.h"
#include "scenes/tree/marks.h"

#include <glib/gi18n.h>

#define TREE_ZOOM_STEP 1.25
#define PICTURE_ZOOM_STEP 1.6

static GParamSpec *properties[N_PAGE_FLAGS];
static guint changed_signal;

G_DEFINE_FINAL_TYPE (StPage, st_page, ST_TYPE_PANE)

static void
paint_key (gpointer data, Canvas *canvas, Rect area)
{
  paint_legend (ST_PAGE (data)->tutor->setup, canvas, area);
}

/* As with StWrapBin, its width is never asked for a height. */
static void
st_page_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                 int *natural, int *minimum_baseline, int *natural_baseline)
{
  gtk_widget_measure (GTK_WIDGET (ST_PAGE (widget)->frame), orientation,
                      orientation == GTK_ORIENTATION_VERTICAL ? for_size : -1, minimum, natural,
                      NULL, NULL);
}

static void
st_page_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  StPage *self = ST_PAGE (widget);

  page_place_dividers (self, width, height);
  gtk_widget_measure (GTK_WIDGET (self->frame), GTK_ORIENTATION_VERTICAL, width, NULL, NULL, NULL,
                      NULL);
  gtk_widget_allocate (GTK_WIDGET (self->frame), width, height, baseline, NULL);
}

static char *
describe_answer (const Tutor *tutor)
{
  g_autofree char *answer = setup_describe_answer (tutor->setup, &tutor->moment.solution);

  if (answer == NULL || !mode_shows_search (tutor->mode))
    return NULL;
  if (tutor->sides.loss != NULL && setup_may_be_wrong (tutor->setup)
      && !tutor_keeps_secrets (tutor))
    return g_strdup_printf (_ ("⚠ Not to be trusted: %s"), answer);
  return g_strdup_printf (_ ("Answer: %s"), answer);
}

static void
enter_mode (StPage *self)
{
  self->mode = self->tutor->mode;
  page_arrange (self);
  if (self->flags[PAGE_PRESENTING] || self->crowded[0])
    page_reset_dividers (self);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    st_page_focus (self);
}

static void
st_page_update (StPane *pane, Tutor *tutor, Change changes)
{
  StPage *self = ST_PAGE (pane);

  if (changes & CHANGE_SETUP)
    {
      page_make_room (self);
      if (self->flags[PAGE_PRESENTING])
        page_arrange (self);
      st_widget_show_if (self->hand_button, setup_can (tutor->setup, CAN_PLAY_BY_HAND));
      st_canvas_redraw (self->legend);
    }
  if (changes & CHANGE_NEWS)
    page_follow_bookmark (self);
  if (tutor->mode != self->mode)
    enter_mode (self);
  if (changes & (CHANGE_STEP | CHANGE_MODE))
    {
      st_label_take_text (self->answer, describe_answer (tutor));
      st_widget_set_class (self->answer, "warning",
                           tutor->sides.loss != NULL && !tutor_keeps_secrets (tutor));
    }
}

static void
on_changed (Change changes, gpointer data)
{
  StPage *self = data;

  for (guint i = 0; i < self->panes->len; i++)
    st_pane_update (g_ptr_array_index (self->panes, i), changes);
  g_signal_emit (self, changed_signal, 0, changes);
}

static void
on_view_toggled (GtkToggleButton *button, StPage *self)
{
  if (gtk_toggle_button_get_active (button))
    st_picture_set_view (self->second_picture,
                         GPOINTER_TO_INT (g_object_get_data (G_OBJECT (button), "view")));
}

static void
add_view_buttons (StPage *self)
{
  GtkToggleButton *first = NULL;

  for (int view = 1; self->tutor->setup->puzzle->pictures.views[view].paint != NULL; view++)
    {
      GtkToggleButton *button = g_object_new (
        GTK_TYPE_TOGGLE_BUTTON, "label", _ (self->tutor->setup->puzzle->pictures.views[view].title),
        "group", first, "has-frame", FALSE, "focus-on-click", FALSE, NULL);

      g_object_set_data (G_OBJECT (button), "view", GINT_TO_POINTER (view));
      g_signal_connect (button, "toggled", G_CALLBACK (on_view_toggled), self);
      gtk_box_append (self->view_buttons, GTK_WIDGET (button));
      if (first == NULL)
        gtk_toggle_button_set_active (first = button, TRUE);
    }
}

/* The side pane is too narrow for them on one line, so the first takes the heading's place. */
static void
name_judges (StPage *self)
{
  const char *judges = self->tutor->setup->puzzle->judges;
  g_auto (GStrv) names =
    g_strsplit (judges != NULL ? _ (judges) : _ ("Puzzle"), PHRASE_SEPARATOR, 2);

  gtk_label_set_text (self->heading, names[0]);
  st_label_take_phrases (self->judges, g_strdup (names[1]));
}

StPage *
st_page_new (Tutor *tutor)
{
  return st_page_new_with_side (tutor, NULL);
}

StPage *
st_page_new_with_side (Tutor *tutor, GtkWidget *side)
{
  StPage *self = g_object_new (ST_TYPE_PAGE, NULL);

  self->tutor = tutor;
  self->has_own_side = side != NULL;
  if (side != NULL)
    gtk_paned_set_start_child (self->paned, g_object_new (ST_TYPE_WRAP_BIN, "child", side, NULL));
  st_widget_show_if (self->code_button, side == NULL);
  st_widget_show_if (self->modes, setup_can (tutor->setup, USUAL_ABILITIES));
  st_pane_bind_all (GTK_WIDGET (self), tutor, self->panes);
  /* With a side of its own, the small slot is out of sight, and a picture that leads is seen only
   * while it has the stage. */
  if (side != NULL && tutor->setup->puzzle->pictures.leads)
    {
      st_pane_bind_all (GTK_WIDGET (self->second_picture), tutor, self->panes);
      /* It then holds the focus for the tree. In its canvas the arrows would go from cell to cell.
       */
      gtk_widget_set_focusable (GTK_WIDGET (self->second_picture), TRUE);
    }
  add_view_buttons (self);
  name_judges (self);
  self->bookmark_swaps = tutor->setup->puzzle->pictures.leads;
  self->flags[PAGE_SWAPPED] = self->bookmark_swaps;
  tutor_set_swapped (tutor, self->flags[PAGE_SWAPPED]);
  page_arrange (self);
  tutor_listen (tutor, on_changed, self);
  tutor_update (tutor, CHANGE_ALL);
  return self;
}

StTreeView *
st_page_get_tree (StPage *self)
{
  return self->tree;
}

StBanners *
st_page_get_banners (StPage *self)
{
  return self->banners;
}

void
st_page_zoom (StPage *self, gboolean in)
{
  if (self->flags[PAGE_SHOWS_MAP])
    {
      st_map_pane_zoom (self->map, in);
      return;
    }
  if (self->flags[PAGE_SWAPPED]
      && st_picture_zoom (self->second_picture, in ? PICTURE_ZOOM_STEP : 1 / PICTURE_ZOOM_STEP))
    return;
  st_tree_view_zoom (self->tree, in ? TREE_ZOOM_STEP : 1 / TREE_ZOOM_STEP);
}

void
st_page_reset_zoom (StPage *self)
{
  st_tree_view_reset_zoom (self->tree);
  st_picture_reset_zoom (self->second_picture);
  tutor_zoom_map (self->tutor, &(OutlineRoot){ 0 });
}

gboolean
st_page_can_swap (StPage *self)
{
  const PuzzlePictures *pictures = &self->tutor->setup->puzzle->pictures;

  return pictures->leads || pictures->views[1].paint != NULL;
}

void
st_page_focus (StPage *self)
{
  GtkWidget *shown = gtk_stack_get_visible_child (self->stack);

  if (gtk_widget_get_root (GTK_WIDGET (self)) == NULL)
    return;
  if (self->flags[PAGE_EDITING] && !self->flags[PAGE_PRESENTING])
    gtk_widget_grab_focus (GTK_WIDGET (self->editor));
  else if (mode_shows_search (self->tutor->mode) && self->flags[PAGE_SHOWS_MAP])
    gtk_widget_grab_focus (gtk_widget_get_first_child (GTK_WIDGET (self->map)));
  else if (self->has_own_side && self->flags[PAGE_SWAPPED])
    gtk_widget_grab_focus (GTK_WIDGET (self->second_picture));
  else if (mode_shows_search (self->tutor->mode))
    gtk_widget_grab_focus (gtk_widget_get_first_child (GTK_WIDGET (self->tree)));
  else if (gtk_widget_get_focus_child (shown) == NULL)
    gtk_widget_child_focus (shown, GTK_DIR_TAB_FORWARD);
}

static void
st_page_get_property (GObject *object, guint property, GValue *value, GParamSpec *spec)
{
  g_value_set_boolean (value, ST_PAGE (object)->flags[property]);
}

static void
st_page_set_property (GObject *object, guint property, const GValue *value, GParamSpec *spec)
{
  StPage *self = ST_PAGE (object);

  self->flags[property] =
    g_value_get_boolean (value) && !(property == PAGE_SHOWS_CODE && self->has_own_side);
  tutor_set_swapped (self->tutor, self->flags[PAGE_SWAPPED]);
  tutor_set_shows_map (self->tutor, self->flags[PAGE_SHOWS_MAP]);
  page_arrange (self);
  if (property == PAGE_SHOWS_CODE && !self->flags[PAGE_PRESENTING])
    return;
  page_reset_dividers (self);
  if (property != PAGE_SWAPPED || self->has_own_side)
    st_page_focus (self);
}

static void
st_page_dispose (GObject *object)
{
  StPage *self = ST_PAGE (object);

  tutor_listen (self->tutor, NULL, NULL);
  g_clear_handle_id (&self->compactness_check, g_source_remove);
  G_OBJECT_CLASS (st_page_parent_class)->dispose (object);
}

static void
st_page_finalize (GObject *object)
{
  StPage *self = ST_PAGE (object);

  g_ptr_array_unref (self->panes);
  tutor_free (self->tutor);
  G_OBJECT_CLASS (st_page_parent_class)->finalize (object);
}

static void
install_flags (GObjectClass *object_class)
{
  static const char *const names[N_PAGE_FLAGS] = { NULL,      "editing",    "shows-code",
                                                   "swapped", "presenting", "shows-map" };

  object_class->get_property = st_page_get_property;
  object_class->set_property = st_page_set_property;
  for (int flag = PAGE_EDITING; flag < N_PAGE_FLAGS; flag++)
    properties[flag] = g_param_spec_boolean (names[flag], NULL, NULL, FALSE,
                                             G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PAGE_FLAGS, properties);
}

static void
st_page_class_init (StPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const GType types[] = {
    ST_TYPE_BANNERS,   ST_TYPE_CANVAS,     ST_TYPE_CODE_PANE,      ST_TYPE_COMPARE_PANE,
    ST_TYPE_EDITOR,    ST_TYPE_WRAP_BIN,   ST_TYPE_HAND_PANE,      ST_TYPE_OVERVIEW_BAR,
    ST_TYPE_PICTURE,   ST_TYPE_STEP_BAR,   ST_TYPE_TECHNIQUE_LIST, ST_TYPE_TRANSPORT,
    ST_TYPE_TREE_VIEW, ST_TYPE_SCOREBOARD, ST_TYPE_MAP_PANE,       ST_TYPE_INPUT_MENUS,
  };

  G_OBJECT_CLASS (klass)->dispose = st_page_dispose;
  G_OBJECT_CLASS (klass)->finalize = st_page_finalize;
  widget_class->measure = st_page_measure;
  widget_class->size_allocate = st_page_size_allocate;
  ST_PANE_CLASS (klass)->update = st_page_update;
  install_flags (G_OBJECT_CLASS (klass));
  changed_signal = g_signal_new ("changed", ST_TYPE_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_UINT);
  for (gsize i = 0; i < G_N_ELEMENTS (types); i++)
    g_type_ensure (types[i]);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH ("page.ui"));
  gtk_widget_class_bind_template_child (widget_class, StPage, frame);
  gtk_widget_class_bind_template_child (widget_class, StPage, stage);
  gtk_widget_class_bind_template_child (widget_class, StPage, paned);
  gtk_widget_class_bind_template_child (widget_class, StPage, side_paned);
  gtk_widget_class_bind_template_child (widget_class, StPage, side);
  gtk_widget_class_bind_template_child (widget_class, StPage, side_header);
  gtk_widget_class_bind_template_child (widget_class, StPage, picture);
  gtk_widget_class_bind_template_child (widget_class, StPage, aside);
  gtk_widget_class_bind_template_child (widget_class, StPage, aside_header);
  gtk_widget_class_bind_template_child (widget_class, StPage, view_buttons);
  gtk_widget_class_bind_template_child (widget_class, StPage, small_slot);
  gtk_widget_class_bind_template_child (widget_class, StPage, second_picture);
  gtk_widget_class_bind_template_child (widget_class, StPage, lower);
  gtk_widget_class_bind_template_child (widget_class, StPage, editor);
  gtk_widget_class_bind_template_child (widget_class, StPage, toolbar);
  gtk_widget_class_bind_template_child (widget_class, StPage, modes);
  gtk_widget_class_bind_template_child (widget_class, StPage, hand_button);
  gtk_widget_class_bind_template_child (widget_class, StPage, code_button);
  gtk_widget_class_bind_template_child (widget_class, StPage, tree_tools);
  gtk_widget_class_bind_template_child (widget_class, StPage, answer);
  gtk_widget_class_bind_template_child (widget_class, StPage, banners);
  gtk_widget_class_bind_template_child (widget_class, StPage, stack);
  gtk_widget_class_bind_template_child (widget_class, StPage, large_slot);
  gtk_widget_class_bind_template_child (widget_class, StPage, tree);
  gtk_widget_class_bind_template_child (widget_class, StPage, map);
  gtk_widget_class_bind_template_child (widget_class, StPage, search_views);
  gtk_widget_class_bind_template_child (widget_class, StPage, code_row);
  gtk_widget_class_bind_template_child (widget_class, StPage, follow);
  gtk_widget_class_bind_template_child (widget_class, StPage, fit);
  gtk_widget_class_bind_template_child (widget_class, StPage, code_pane);
  gtk_widget_class_bind_template_child (widget_class, StPage, code);
  gtk_widget_class_bind_template_child (widget_class, StPage, legend);
  gtk_widget_class_bind_template_child (widget_class, StPage, step_bar);
  gtk_widget_class_bind_template_child (widget_class, StPage, controls);
  gtk_widget_class_bind_template_child (widget_class, StPage, scoreboard);
  gtk_widget_class_bind_template_child (widget_class, StPage, judges);
  gtk_widget_class_bind_template_child (widget_class, StPage, heading);
  gtk_widget_class_bind_template_callback (widget_class, page_refit_lower);
}

static void
st_page_init (StPage *self)
{
  static const CanvasHandlers handlers = { paint_key };

  self->panes = g_ptr_array_new ();
  gtk_widget_set_layout_manager (GTK_WIDGET (self), NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
  st_canvas_connect (self->legend, &handlers, self);
}
