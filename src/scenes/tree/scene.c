#include "scenes/tree/layout.h"

#include "text/format.h"

#include <glib/gi18n.h>
#include <math.h>

static void
item_clear (gpointer data)
{
  Item *item = data;

  g_free (item->label);
  g_free (item->edge_label);
  g_free (item->path);
}

int
scene_add_item (Scene *scene, Item item)
{
  if (item.parent != NO_ITEM)
    item.row = scene_get_item (scene, item.parent)->row + 1;
  g_array_append_val (scene->items, item);
  return (int) scene->items->len - 1;
}

void
scene_size_pill (const Scene *scene, Item *item)
{
  item->width = MAX (label_width (item->label, scene->style->direction->font) + 14, PILL_HEIGHT);
  item->height = PILL_HEIGHT;
}

void
scene_keep_search (Scene *scene, const SceneRequest *request)
{
  scene->search = search_duplicate (cursor_get_search (request->cursor));
}

static void
measure (Scene *scene)
{
  scene->bounds = rect_around (scene_get_item (scene, 0)->at, 1, 1);
  for (guint i = 0; i < scene->items->len; i++)
    scene->bounds = rect_unite (
      scene->bounds, scene->style->direction->get_extent (scene_get_item (scene, (int) i)));
  for (guint i = 0; i < scene->columns->len; i++)
    scene->bounds = rect_unite (scene->bounds, g_array_index (scene->columns, Column, i).rect);
}

Scene *
scene_build (const SceneRequest *request, double zoom)
{
  Scene *scene = g_new0 (Scene, 1);
  Moment moment = moment_of_search (request->setup, cursor_get_search (request->cursor));

  scene->setup = setup_ref (request->setup);
  scene->style = style_of (request->setup);
  scene->kind = moment.kind;
  scene->ink = moment_get_ink (&moment);
  scene->items = g_array_new (FALSE, FALSE, sizeof (Item));
  scene->columns = g_array_new (FALSE, FALSE, sizeof (Column));
  scene->twin = NO_ITEM;
  scene->arrangement = request->arrangement;
  scene->zoom = zoom;
  scene->labeled = zoom >= LABEL_ZOOM;
  scene->pictured = scene->labeled && !request->hide_pictures
                    && request->setup->puzzle->pictures.paint_node != NULL;
  scene->scale = scene->labeled ? zoom : 1;
  scene->dot = PLAIN_SLOT * zoom * 0.7;
  g_array_set_clear_func (scene->items, item_clear);
  scene->style->build (scene, request);
  measure (scene);
  return scene;
}

void
scene_free (Scene *scene)
{
  g_array_unref (scene->items);
  g_array_unref (scene->columns);
  g_clear_pointer (&scene->search, search_free);
  setup_unref (scene->setup);
  g_free (scene);
}

int
scene_count_items (const Scene *scene, Look look)
{
  int count = 0;

  for (guint i = 0; i < scene->items->len; i++)
    count +=
      scene_get_item (scene, (int) i)->look == look && !scene_get_item (scene, (int) i)->ghost;
  return count;
}

const Item *
scene_find_item (const Scene *scene, guint64 key)
{
  for (guint i = 0; i < scene->items->len; i++)
    if (scene_get_item (scene, (int) i)->key == key)
      return scene_get_item (scene, (int) i);
  return NULL;
}

Path
scene_get_path (const Scene *scene, const Item *item)
{
  return scene->style->get_path (scene, item);
}

const Item *
scene_get_foldable (const Scene *scene)
{
  const Item *item = scene_get_item (scene, scene->current);
  gboolean is_leaf = item->parent != NO_ITEM && item->node.end == item->node.node + 1;

  return is_leaf ? scene_get_item (scene, item->parent) : item;
}

void
ghost_clear (Ghost *ghost)
{
  g_clear_pointer (&ghost->nodes, g_array_unref);
  g_clear_pointer (&ghost->labels, g_ptr_array_unref);
}

static double
focus_along (double start, double length, double wanted, double visible)
{
  return length <= visible ? start + length / 2
                           : CLAMP (wanted, start + visible / 2, start + length - visible / 2);
}

/* A tree that is not tall hangs from the top, so that its root stays put as it grows. */
Point
keep_view_within (Rect bounds, Point wanted, double width, double height)
{
  return (Point){ focus_along (bounds.x, bounds.width, wanted.x, width),
                  focus_along (bounds.y, MAX (bounds.height, height), wanted.y, height) };
}

Point
scene_get_focus (const Scene *scene, double width, double height)
{
  gboolean meets = scene->twin != NO_ITEM && scene->kind != EVENT_DUPLICATE;

  return scene->style->direction->frame (
    scene, scene_get_item (scene, meets ? scene->twin : scene->current)->at, width / scene->scale,
    height / scene->scale);
}

static char *
describe_fate (const Scene *scene, const Item *item)
{
  if (item->look != LOOK_CUT)
    return scene->style->describe_node (scene, item);

  const Technique *technique = &scene->setup->puzzle->techniques[item->node.verdict];

  return g_strdup_printf (_ ("Cut by “%1$s”. %2$s"), _ (technique->title), _ (technique->rule));
}

char *
scene_describe_item (const Scene *scene, const Item *item)
{
  if (item->ghost)
    return g_strdup (_ ("The search never comes here."));
  if (item->look == LOOK_UNTRIED)
    return g_strdup_printf (
      ngettext ("%s move is still to try.", "%s moves are still to try.", PLURAL (item->count)),
      COUNT (item->count));
  if (item->look == LOOK_FOLD)
    return g_strdup_printf (ngettext ("%s node is folded away here. Click to unfold.",
                                      "%s nodes are folded away here. Click to unfold.",
                                      PLURAL (item->count)),
                            COUNT (item->count));

  g_autofree char *fate = describe_fate (scene, item);

  /* Translators: a node's number, and a sentence about it. */
  return g_strdup_printf (_ ("Node %1$s. %2$s\nClick to go there, right-click to fold."),
                          COUNT (item->node.node), fate);
}
