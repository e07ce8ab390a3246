/* The picture of a meeting whose layers are too wide for the viewport. The joined path keeps its
 * labels and runs down a flight of stairs, one string a row, and all other strings are dots. */
#include "scenes/tree/breadth/breadth.h"

#define BAND_HEIGHT 16
#define EDGE 4

static Rect
get_rect (const Item *item)
{
  return rect_around (item->at, item->width, item->height);
}

static gboolean
is_in (const Item *item, const Column *column)
{
  return item->side == column->side && item->node.depth == column->depth;
}

static void
place_stairs (Scene *scene, double width, double height)
{
  double pitch = (height - COLUMN_HEADER) / MAX (scene_count_items (scene, LOOK_SOLUTION), 1);
  int row = 0;

  for (guint i = 0; i < scene->columns->len; i++)
    for (guint j = 0; j < scene->items->len; j++)
      {
        const Column *column = &g_array_index (scene->columns, Column, i);
        Item *item = scene_get_item (scene, (int) j);
        double margin = item->width / 2 + EDGE + (item->starred ? 8 : 0);

        if (item->look == LOOK_SOLUTION && is_in (item, column))
          item->at = (Point){ CLAMP (rect_center (column->rect).x, margin, width - margin),
                              COLUMN_HEADER + (row++ + 0.5) * pitch };
      }
}

/* The stretch of a column that the stairs pass through, as an empty one if they do not. */
static Rect
find_blocked (const Scene *scene, const Column *column)
{
  Rect middle = rect_around (rect_center (column->rect), BAND_HEIGHT + EDGE, column->rect.height);
  double top = column->rect.height;
  double bottom = 0;

  for (guint i = 0; i < scene->items->len; i++)
    {
      const Item *item = scene_get_item (scene, (int) i);

      if (item->look == LOOK_SOLUTION && rect_overlaps (get_rect (item), middle))
        {
          top = MIN (top, get_rect (item).y - 2 * EDGE);
          bottom = MAX (bottom, get_rect (item).y + item->height + 2 * EDGE);
        }
    }
  top = MAX (top, COLUMN_HEADER);
  return (Rect){ .y = top, .height = MAX (bottom - top, 0) };
}

/* A band has no room for its count, which the column's title tells. */
static void
place_dots (Scene *scene, const Column *column)
{
  g_autoptr (GPtrArray) dots = g_ptr_array_new ();
  Rect blocked = find_blocked (scene, column);
  double room = MAX (column->rect.height - COLUMN_HEADER - EDGE - blocked.height, 0);

  for (guint i = 0; i < scene->items->len; i++)
    if (is_in (scene_get_item (scene, (int) i), column)
        && scene_get_item (scene, (int) i)->look != LOOK_SOLUTION)
      g_ptr_array_add (dots, scene_get_item (scene, (int) i));
  for (guint i = 0; i < dots->len; i++)
    {
      Item *item = g_ptr_array_index (dots, i);
      double y = COLUMN_HEADER + (i + 0.5) * room / dots->len;

      item->at = (Point){ rect_center (column->rect).x, y < blocked.y ? y : y + blocked.height };
      if (item->look != LOOK_FOLD)
        continue;
      g_free (item->label);
      item->label = g_strdup ("…");
      item->width = BAND_HEIGHT + EDGE;
      item->height = MIN (room / dots->len, BAND_HEIGHT);
    }
}

void
breadth_lay_out_joined (Scene *scene, double width, double height)
{
  double pitch = width / scene->columns->len;

  for (guint i = 0; i < scene->columns->len; i++)
    g_array_index (scene->columns, Column, i).rect = (Rect){ i * pitch, 0, pitch, height };
  place_stairs (scene, width, height);
  for (guint i = 0; i < scene->columns->len; i++)
    place_dots (scene, &g_array_index (scene->columns, Column, i));
}
