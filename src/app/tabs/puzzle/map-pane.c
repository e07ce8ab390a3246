#include "app/tabs/puzzle/map-pane.h"

#include "app/widgets/canvas.h"
#include "draw/label.h"

#include <glib/gi18n.h>

/* A shaded strip zooms in on a block that is no larger than this share of the map. */
#define STRIP_SHARE 0.01

struct _StMapPane
{
  StPane parent_instance;

  StCanvas *canvas;
  Outline *painted; /* what the regions mean */
  /* The first click of two may move the map from under the pointer, so its block is kept. */
  OutlineRoot clicked;
  gboolean is_double_click;
};

G_DEFINE_FINAL_TYPE (StMapPane, st_map_pane, ST_TYPE_PANE)

static Map
get_map (StMapPane *self)
{
  const Walk *walk = st_pane_get_tutor (self)->walk;
  Map map = walk->mapper != NULL ? mapper_get_map (walk->mapper) : (Map){ 0 };

  map.current = walk_get_search (walk);
  return map;
}

static void
paint (gpointer data, Canvas *canvas, Rect area)
{
  StMapPane *self = data;
  Map map = get_map (self);
  gboolean is_secret = st_pane_get_tutor (self)->mode == MODE_PREDICT;

  g_clear_pointer (&self->painted, outline_unref);
  if (is_secret)
    draw_label (canvas, _ ("The map would give the answers away"), rect_center (area),
                (Font){ 15, INK_DIM, .max_width = area.width });
  if (is_secret || map.outline == NULL)
    return;
  self->painted = outline_ref (map.outline);
  area.width -= 2;
  map_paint (&map, canvas, area);
}

static void
zoom_to (StMapPane *self, OutlineRoot root)
{
  st_canvas_forget_pointed (self->canvas);
  tutor_zoom_map (st_pane_get_tutor (self), &root);
}

/* NO_BLOCK if the region is no part of the map. */
static int
find_block (const Outline *outline, const Region *region)
{
  if (region->kind != REGION_FOLD)
    return region->kind == REGION_NODE ? (int) region->id : NO_BLOCK;

  int index = outline_find_spot (outline, (OutlineSpot){ region->id, G_MAXINT });

  while (index != NO_BLOCK && outline_block_at (outline, index)->parent != NO_BLOCK
         && (double) outline_block_at (outline, index)->size
              < STRIP_SHARE * (double) outline->total)
    index = outline_block_at (outline, index)->parent;
  return index;
}

static void
go_to (StMapPane *self, const Region *region, int block)
{
  const Outline *outline = self->painted;
  Tutor *tutor = st_pane_get_tutor (self);
  Place place = { .kind = EVENT_VISIT };

  if (outline->numbered)
    tutor_go_to_node (
      tutor, region->kind == REGION_FOLD ? region->id : outline_block_at (outline, block)->offset);
  else if (outline_get_path (outline, block, &place.path))
    tutor_go_to_place (tutor, &place);
}

/* It is no part if there is nothing more to see in the block. */
static OutlineRoot
choose_root (const Outline *outline, int block)
{
  guint64 size = block != NO_BLOCK ? outline_block_at (outline, block)->size : 0;

  return size > 1 && (block > 0 || size < outline->total) ? outline_get_root (outline, block)
                                                          : (OutlineRoot){ 0 };
}

static void
zoom_in (StMapPane *self, OutlineRoot root)
{
  if (root.is_part)
    zoom_to (self, root);
}

static void
activate (gpointer data, const Region *region, guint button)
{
  StMapPane *self = data;

  if (self->painted == NULL || (self->is_double_click && button == GDK_BUTTON_PRIMARY))
    return;

  int block = find_block (self->painted, region);

  self->clicked = choose_root (self->painted, block);
  if (region->kind == REGION_PICK)
    zoom_to (self, outline_root_climb (&self->painted->root, (int) region->id));
  else if (button == GDK_BUTTON_SECONDARY)
    st_map_pane_zoom (self, FALSE);
  else if (block != NO_BLOCK)
    go_to (self, region, block);
}

static void
on_pressed (StMapPane *self, int n_presses)
{
  self->is_double_click = n_presses % 2 == 0 && self->clicked.is_part && self->painted != NULL;
  if (self->is_double_click)
    zoom_in (self, self->clicked);
  self->clicked.is_part = FALSE;
}

/* The first block on the way to the current node that is less than the whole map. */
static int
find_next_block (const Outline *outline, const Search *search)
{
  int next = NO_BLOCK;

  for (int index = outline_find_spot (outline, outline_locate (outline, search));
       index != NO_BLOCK
       && (double) outline_block_at (outline, index)->size < 0.95 * (double) outline->total;
       index = outline_block_at (outline, index)->parent)
    next = index;
  return next;
}

void
st_map_pane_zoom (StMapPane *self, gboolean in)
{
  if (self->painted == NULL)
    return;
  if (in)
    zoom_in (self,
             choose_root (self->painted, find_next_block (self->painted, get_map (self).current)));
  else if (self->painted->root.is_part)
    zoom_to (self, outline_root_climb (&self->painted->root, self->painted->root.depth - 1));
}

static void
describe (StMapPane *self)
{
  Map map = get_map (self);
  g_autofree char *text = st_pane_get_tutor (self)->mode == MODE_EXPLORE && map.outline != NULL
                            ? map_describe (&map)
                            : NULL;

  gtk_accessible_update_property (GTK_ACCESSIBLE (self->canvas),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text != NULL ? text : "",
                                  -1);
}

/* While the step races after the search, the map is painted only as often as it changes. */
static void
st_map_pane_update (StPane *pane, Tutor *tutor, Change changes)
{
  StMapPane *self = ST_MAP_PANE (pane);
  gboolean races = cursor_get_goal (tutor->walk->cursor) != NULL;

  if (changes & CHANGE_SETUP)
    {
      g_clear_pointer (&self->painted, outline_unref);
      self->clicked.is_part = FALSE;
    }
  if (changes & (CHANGE_MAP | CHANGE_MODE))
    describe (self);
  if ((changes & (CHANGE_MAP | CHANGE_MODE)) || (!races && (changes & (CHANGE_STEP | CHANGE_TREE))))
    st_canvas_redraw (self->canvas);
}

static void
st_map_pane_finalize (GObject *object)
{
  g_clear_pointer (&ST_MAP_PANE (object)->painted, outline_unref);
  G_OBJECT_CLASS (st_map_pane_parent_class)->finalize (object);
}

static void
st_map_pane_class_init (StMapPaneClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = st_map_pane_finalize;
  ST_PANE_CLASS (klass)->is_text = TRUE;
  ST_PANE_CLASS (klass)->update = st_map_pane_update;
}

static void
st_map_pane_init (StMapPane *self)
{
  static const CanvasHandlers handlers = { paint, activate };
  GtkGesture *click = gtk_gesture_click_new ();

  self->canvas = g_object_new (ST_TYPE_CANVAS, "hexpand", TRUE, "vexpand", TRUE, "focusable", TRUE,
                               "height-request", 60, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->canvas), "tree");
  st_widget_set_label (self->canvas, _ ("Map and depth chart"));
  st_canvas_connect (self->canvas, &handlers, self);
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self->canvas), GTK_EVENT_CONTROLLER (click));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->canvas));
}
