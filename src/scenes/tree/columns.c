#include "scenes/tree/columns.h"

#include <glib/gi18n.h>

#define LEAST_SCALE_TO_SHRINK 0.75
#define ROW_PITCH 29
#define USUAL_ROWS 14
#define LEAST_COLUMN 70
#define MOST_SQUEEZE 14
#define TIGHT_GAP 16
#define CUT_MARK_ROOM 36
#define LEAST_GAP_PAST_MARKS 8
#define MORE_STATES 24
#define NO_STATES (-1000)
#define COLUMN_FONT ((Font){ .size = 13, .bold = TRUE })
#define SHORT_TITLE_FONT ((Font){ .size = 12, .bold = TRUE })
#define LEAST_SCALE_FOR_SHORT_TITLE 0.67

/* From the widest to the narrowest. A size never stands alone, where it would read as the number of
 * a layer. */
typedef enum
{
  TITLE_FULL,
  TITLE_SHORT, /* the layer's number over its size */
  TITLE_NUMBER,
} TitleForm;

static double
get_row_pitch (const Scene *scene)
{
  Item card = { .height = PILL_HEIGHT };

  if (scene->pictured)
    scene_size_card (scene, &card, FALSE);
  return card.height + ROW_PITCH - PILL_HEIGHT;
}

int
columns_count_rows (const Scene *scene, const SceneRequest *request, double height)
{
  if (request->leaves > 0)
    return request->leaves;
  if (request->fit)
    return MOST_COLUMN_ROWS;
  if (scene->arrangement == ARRANGE_JOINED)
    return (int) MAX (height / 2 / (scene->dot + 3), 3);
  if (!scene->labeled)
    return (int) MIN ((height - COLUMN_HEADER - 2 * ROW_PITCH) / (PLAIN_SLOT * scene->zoom),
                      MOST_COLUMN_ROWS);
  return (int) CLAMP ((height - COLUMN_HEADER) / get_row_pitch (scene), 4,
                      USUAL_ROWS / scene->zoom);
}

gboolean
columns_show_label (const Scene *scene, Look look)
{
  return scene->labeled || (scene->arrangement == ARRANGE_JOINED && look == LOOK_SOLUTION);
}

int
columns_add_item (Scene *scene, Item item, const char *string)
{
  item.width = item.height = scene->dot;
  if (scene->pictured && !item.ghost)
    scene_size_card (scene, &item, FALSE);
  else if (columns_show_label (scene, item.look) || item.ghost)
    {
      item.label = g_strdup (format_brief (string, COLUMN_LABEL_LENGTH).text);
      scene_size_pill (scene, &item);
    }
  return scene_add_item (scene, item);
}

void
columns_add_band (Scene *scene, Side side, int depth, guint64 count)
{
  Item item = { ITEM_KEY (KEY_FOLD, 2 * depth + side), NO_ITEM, LOOK_FOLD,
                { NO_NODE, .depth = depth },           side,    .count = count };

  if (item.count == 0)
    return;
  item.label = g_strdup_printf (_ ("%s more"), COUNT (item.count));
  item.width = label_width (item.label, (Font){ .size = 13, .bold = TRUE }) + 16;
  item.height = PILL_HEIGHT;
  scene_add_item (scene, item);
}

static int
compare_items (gconstpointer first, gconstpointer second)
{
  const Item *a = *(Item *const *) first;
  const Item *b = *(Item *const *) second;

  return (a->node.node > b->node.node) - (a->node.node < b->node.node);
}

static GPtrArray *
list_column (const Scene *scene, const Column *column)
{
  GPtrArray *items = g_ptr_array_new ();

  for (guint i = 0; i < scene->items->len; i++)
    if (scene_get_item (scene, (int) i)->side == column->side
        && scene_get_item (scene, (int) i)->node.depth == column->depth)
      g_ptr_array_add (items, scene_get_item (scene, (int) i));
  g_ptr_array_sort (items, compare_items);
  return items;
}

static double
room_for (const Scene *scene, const Item *item)
{
  if (item->pictured)
    return get_row_pitch (scene);
  return scene->labeled || item->look == LOOK_FOLD ? ROW_PITCH : PLAIN_SLOT * scene->zoom;
}

static Snippet
column_title (const Column *column)
{
  Snippet title;

  if (column->depth == 0)
    return format_brief (column->side == SIDE_FORWARD ? _ ("Start →") : _ ("← Target"),
                         BRIEF_LENGTH);
  g_snprintf (title.text, sizeof title.text, _ ("Layer %1$d: %2$s"), column->depth,
              COUNT (column->size));
  return title;
}

/* The marks of cuts stand to the right of the items. */
static double
measure_marks (const Scene *scene, const GPtrArray *items)
{
  for (guint i = 0; i < items->len && scene->labeled; i++)
    if (((const Item *) g_ptr_array_index (items, i))->look == LOOK_CUT)
      return CUT_MARK_ROOM;
  return 0;
}

static double
measure_items (const Scene *scene, const GPtrArray *items)
{
  double widest = 0;

  for (guint i = 0; i < items->len; i++)
    widest = MAX (widest, ((const Item *) g_ptr_array_index (items, i))->width);
  return widest + measure_marks (scene, items);
}

static double
measure_column (const Scene *scene, const Column *column, const GPtrArray *items)
{
  double widest = measure_items (scene, items);

  if (scene->arrangement == ARRANGE_TIGHT)
    return MAX (widest + TIGHT_GAP, LEAST_TIGHT_COLUMN);

  double title = label_width (column_title (column).text, COLUMN_FONT) + MOST_SQUEEZE + 8;

  return MAX (MAX (widest + COLUMN_GAP, title), LEAST_COLUMN);
}

void
columns_add (Scene *scene, Column column, gboolean passed)
{
  g_autoptr (GPtrArray) items = list_column (scene, &column);

  column.rect = (Rect){ .width = measure_column (scene, &column, items),
                        .height = COLUMN_HEADER + (scene->labeled ? 0 : SCENE_MARGIN) };
  column.passage = passed ? COLUMN_HEADER : 0;
  for (guint i = 0; i < items->len; i++)
    column.rect.height += room_for (scene, g_ptr_array_index (items, i));
  column.rect.height += passed ? ROW_PITCH : 0;
  if (items->len > 0)
    g_array_append_val (scene->columns, column);
}

static void
place_items (const Scene *scene, Column *column, double needed)
{
  g_autoptr (GPtrArray) items = list_column (scene, column);
  double spare = column->rect.height - needed;
  double air = MIN (spare / items->len, 44);
  double x = rect_center (column->rect).x - measure_marks (scene, items) / 2;
  double y = COLUMN_HEADER + (spare - air * items->len) / 2;

  for (guint i = 0; i < items->len; i++)
    {
      Item *item = g_ptr_array_index (items, i);

      if (i == items->len / 2 && column->passage > 0)
        {
          column->passage = y + ROW_PITCH / 2.0;
          y += ROW_PITCH;
        }
      item->at = (Point){ x, y + (room_for (scene, item) + air) / 2 };
      y += room_for (scene, item) + air;
    }
}

/* The width that lets a whole number of columns fill @room, or 0 if not even two fit. */
static double
choose_pitch (const Scene *scene, double room)
{
  double widest = LEAST_COLUMN;

  for (guint i = 0; i < scene->columns->len; i++)
    {
      g_autoptr (GPtrArray) items = list_column (scene, &g_array_index (scene->columns, Column, i));
      double gap = measure_marks (scene, items) > 0 ? LEAST_GAP_PAST_MARKS : 2 * TIGHT_GAP;

      widest = MAX (widest, measure_items (scene, items) + gap);
    }

  int count = MIN ((int) (room / widest), (int) scene->columns->len - 1);

  return count >= 2 ? room / count : 0;
}

double
columns_place (Scene *scene, const SceneRequest *request, double height)
{
  GArray *columns = scene->columns;
  double spare = request->width / scene->scale;
  double squeeze = scene->arrangement == ARRANGE_TIGHT ? 0 : MOST_SQUEEZE;
  double x = 0;

  for (guint i = 0; i < columns->len; i++)
    {
      spare -= g_array_index (columns, Column, i).rect.width;
      height = MAX (height, g_array_index (columns, Column, i).rect.height);
    }
  if (spare / columns->len < -squeeze && scene->arrangement == ARRANGE_USUAL && scene->labeled
      && request->chooses_zoom && !request->fit)
    scene->pitch = choose_pitch (scene, request->width / scene->scale);
  for (guint i = 0; i < columns->len; i++)
    {
      Column *column = &g_array_index (columns, Column, i);
      double needed = column->rect.height;
      double width = column->rect.width + MAX (spare / columns->len, -squeeze);

      column->rect = (Rect){ x, 0, scene->pitch > 0 ? scene->pitch : width, height };
      place_items (scene, column, needed);
      x += column->rect.width;
    }
  return height;
}

static void
paint_short_title (Canvas *canvas, const Column *column, Point at, Ink ink)
{
  /* Translators: how many nodes a layer has. */
  g_autofree char *size = g_strdup_printf (_ ("%s in all"), COUNT (column->size));
  Font font = SHORT_TITLE_FONT;

  font.ink = ink;
  draw_labelf (canvas, (Point){ at.x, at.y - 7 }, font, _ ("Layer %d"), column->depth);
  font.bold = FALSE;
  if (label_width (size, font) < column->rect.width)
    draw_label (canvas, size, (Point){ at.x, at.y + 5.5 }, font);
}

static TitleForm
choose_title_form (const Scene *scene, const Column *column)
{
  if (column->depth == 0
      || label_width (column_title (column).text, COLUMN_FONT) <= column->rect.width - 4)
    return TITLE_FULL;

  g_autofree char *layer = g_strdup_printf (_ ("Layer %d"), column->depth);

  if (scene->scale >= LEAST_SCALE_FOR_SHORT_TITLE
      && label_width (layer, SHORT_TITLE_FONT) < column->rect.width)
    return TITLE_SHORT;
  return TITLE_NUMBER;
}

static void
paint_column (const Painter *painter, const Column *column, TitleForm form)
{
  Point center = painter->center;
  Rect rect = { column->rect.x - center.x + 2, column->rect.y - center.y, column->rect.width - 4,
                column->rect.height };
  Ink ink = look_get_ink (LOOK_PATH, column->side);
  Point top = { rect_center (rect).x,
                MAX (rect.y, painter->view.y + VIEW_MARGIN) + COLUMN_HEADER / 2.0 };
  Snippet title = column_title (column);
  Font font = COLUMN_FONT;

  draw_box (painter->canvas, rect, 8, ink, 0.055);
  font.ink = ink;

  /* The name of a side is worth a smaller font, unless the whole scene is small already. */
  double most_width = rect.width * (painter->scene->scale >= LEAST_SCALE_TO_SHRINK ? 1.2 : 1);

  if (column->depth > 0 && form == TITLE_SHORT)
    paint_short_title (painter->canvas, column, top, ink);
  else if ((column->depth > 0 && form == TITLE_NUMBER)
           || label_width (title.text, font) > most_width)
    draw_labelf (painter->canvas, top, font, "%d", column->depth);
  else
    draw_label (painter->canvas, title.text, top, font_fit (title.text, font, rect.width));
}

/* All the titles take the same form, so that they look alike. */
void
columns_paint (const Painter *painter)
{
  const GArray *columns = painter->scene->columns;
  TitleForm form = TITLE_FULL;

  for (guint i = 0; i < columns->len; i++)
    {
      TitleForm own = choose_title_form (painter->scene, &g_array_index (columns, Column, i));

      form = MAX (form, own);
    }
  for (guint i = 0; i < columns->len; i++)
    paint_column (painter, &g_array_index (columns, Column, i), form);
}

void
columns_fold (Walk *walk, const Scene *scene, const Item *item)
{
  walk->layers.extra[item->side][item->node.depth % MAX_LEVELS] = NO_STATES;
}

void
columns_unfold (Walk *walk, const Scene *scene, const Item *item)
{
  int *extra = &walk->layers.extra[item->side][item->node.depth % MAX_LEVELS];

  *extra = *extra < 0 ? 0 : MIN (2 * *extra + MORE_STATES, -NO_STATES);
}
