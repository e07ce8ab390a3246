/* The layout of a tree whose depth runs down: the sizes of its items, and its rows. */
#include "scenes/tree/layout.h"

#include <glib/gi18n.h>
#include <math.h>

#define MOST_LEAVES 3000
#define LABELED_SLOT 50
#define LABEL_LENGTH 12
#define SMALL_CARD 44
#define LARGE_CARD 66
#define CLOSE_UP_ZOOM 1.4
#define GAP 7
#define LEAST_GAP 24
#define COUNT_HEIGHT 16

typedef struct
{
  int count;
  double total;
  double heights[MAX_ROWS];
  double gaps[MAX_ROWS]; /* above each */
} Rows;

static double
get_card_scale (const Setup *setup)
{
  const PuzzlePictures *pictures = &setup->puzzle->pictures;

  return pictures->node_scale != NULL ? pictures->node_scale (setup->plan) : 1;
}

/* A low picture leaves height to spare, so its card is made wider. */
static double
get_card_growth (const Setup *setup)
{
  const PuzzlePictures *pictures = &setup->puzzle->pictures;

  return pictures->paint_node != NULL && pictures->node_aspect (setup->plan) <= 0.8
           ? 1.22
           : get_card_scale (setup);
}

/* A picture that has been scaled to be read gains nothing from a card that is larger still. */
void
scene_size_card (const Scene *scene, Item *item, gboolean large)
{
  double aspect = scene->setup->puzzle->pictures.node_aspect (scene->setup->plan);
  double scale = get_card_scale (scene->setup);

  item->pictured = TRUE;
  item->width = MAX (SMALL_CARD * get_card_growth (scene->setup),
                     large ? LARGE_CARD * get_card_growth (scene->setup) / scale : 0);
  item->height = MIN ((item->width - 2 * CARD_PADDING) * aspect, (large ? 56 : 49) * scale)
                 + 2 * CARD_PADDING + (large ? CARD_CAPTION : 0);
}

int
scene_count_leaves (const SceneRequest *request)
{
  double slot =
    request->zoom
    * (request->zoom >= LABEL_ZOOM ? LABELED_SLOT * get_card_growth (request->setup) : PLAIN_SLOT);

  if (request->leaves > 0)
    return request->leaves;
  return request->fit ? MOST_LEAVES : (int) CLAMP (request->width / slot - 3, 5, MOST_LEAVES);
}

static void
size_fold (const Scene *scene, Item *item)
{
  item->height = MIN (15 + 2.4 * log10 ((double) item->count), 30);
  item->label = g_strdup (COUNT (item->count));
  item->width = MAX (item->height, label_width (item->label, (Font){ .size = 13 }));
}

static void
size_gap (const Scene *scene, Item *item)
{
  item->label = g_strdup_printf (_ ("… %s levels …"), COUNT (item->count));
  scene_size_pill (scene, item);
}

static char *
fit_label (const Scene *scene, const Item *item, const char *label)
{
  int most = scene->zoom >= CLOSE_UP_ZOOM ? 2 * LABEL_LENGTH : LABEL_LENGTH;
  g_autofree char *outcome =
    scene->style->label_outcome != NULL ? scene->style->label_outcome (scene, item) : NULL;

  if (outcome != NULL && g_utf8_strlen (label, -1) + g_utf8_strlen (outcome, -1) <= most)
    return g_strconcat (label, outcome, NULL);
  return g_strdup (format_brief (label, most).text);
}

static void
size_node (const Scene *scene, Item *item, gboolean pictured)
{
  Path path = scene_get_path (scene, item);
  g_autofree char *label = scene->style->label_node (scene->setup, &path);

  g_clear_pointer (&item->label, g_free);
  item->pictured = pictured;
  if (!pictured)
    {
      item->label = fit_label (scene, item, label);
      if (scene->style->label_edge != NULL && item->parent != NO_ITEM)
        item->edge_label = scene->style->label_edge (scene, item);
      scene_size_pill (scene, item);
      return;
    }

  gboolean large = item->look == LOOK_PATH || item->look == LOOK_SOLUTION || item->current
                   || scene->zoom >= CLOSE_UP_ZOOM;

  item->label = large ? g_steal_pointer (&label) : NULL;
  scene_size_card (scene, item, large);
}

static void
size_item (const Scene *scene, Item *item)
{
  /* However far out the zoom is, a fold that hides much of the search shows its count. */
  gboolean counted =
    scene->labeled || scene->dot >= 3 || item->count > scene_get_item (scene, 0)->node.end / 20;

  if (item->look == LOOK_FOLD && counted)
    size_fold (scene, item);
  else if (item->look != LOOK_FOLD && item->count > 0)
    size_gap (scene, item);
  else if (scene->labeled)
    size_node (scene, item, scene->pictured);
  else
    item->width = item->height = scene->dot;
}

static Rows
measure_rows (const Scene *scene)
{
  Rows rows = { .count = 1 };

  for (guint i = 0; i < scene->items->len; i++)
    {
      const Item *item = scene_get_item (scene, (int) i);
      gboolean is_opened = item->look == LOOK_PATH && item->current && scene->kind == EVENT_VISIT;
      double spread = 0;

      /* A node that has just been opened needs a row for the moves that it has to try. */
      rows.count = MAX (rows.count, item->row + (is_opened ? 2 : 1));
      if (!scene->labeled)
        continue;
      if (item->parent != NO_ITEM)
        spread = fabs (item->at.x - scene_get_item (scene, item->parent)->at.x);
      rows.heights[item->row] = MAX (rows.heights[item->row], item->height);
      if (item->edge_label != NULL)
        rows.gaps[item->row] = MAX (rows.gaps[item->row], LEAST_GAP + EDGE_LABEL_HEIGHT / 2.0);
      /* A wide fan of edges needs room to pass under the marks of the row above. */
      rows.gaps[item->row] = MAX (rows.gaps[item->row], LEAST_GAP + MIN (spread / 9, 22));
    }
  for (int row = 0; row < rows.count && scene->labeled; row++)
    {
      rows.heights[row] = MAX (rows.heights[row], PILL_HEIGHT);
      rows.gaps[row] = row > 0 ? MAX (rows.gaps[row], LEAST_GAP) : 0;
      rows.total += rows.heights[row] + rows.gaps[row];
    }
  return rows;
}

/* A tree that is too tall gives up its pictures from the top, so that more of the path shows. */
static void
shed_pictures (Scene *scene, double height)
{
  int kept = scene_get_item (scene, scene->current)->row - 1;

  if (scene->zoom >= CLOSE_UP_ZOOM)
    return;
  for (int row = 0; row < kept && measure_rows (scene).total > height; row++)
    for (guint i = 0; i < scene->items->len; i++)
      {
        Item *item = scene_get_item (scene, (int) i);

        if (item->pictured && item->row == row && item->label != NULL)
          size_node (scene, item, FALSE);
      }
}

/* Rows spread to fill @height, within limits. */
static void
set_rows (Scene *scene, double height, double middles[MAX_ROWS])
{
  Rows rows = measure_rows (scene);
  double even = (height - rows.total) / MAX (rows.count - 1, 1);
  double air = scene->labeled ? CLAMP (even, 0, 36) : CLAMP (even, 3, 130);

  for (int row = 1; row < rows.count; row++)
    middles[row] =
      middles[row - 1] + (rows.heights[row - 1] + rows.heights[row]) / 2 + rows.gaps[row] + air;
  middles[rows.count] = middles[rows.count - 1] + rows.heights[rows.count - 1] / 2 + LEAST_GAP;
  for (guint i = 0; i < scene->items->len; i++)
    scene_get_item (scene, (int) i)->at.y = middles[scene_get_item (scene, (int) i)->row];
}

static Rect
get_count_rect (const Item *fold)
{
  return (Rect){ fold->at.x - fold->width / 2, fold->at.y - fold->height / 2, fold->width,
                 fold->height + COUNT_HEIGHT };
}

/* Far out, rows are closer than a count is high, and the largest folds keep theirs. */
static void
drop_crowded_counts (Scene *scene)
{
  g_autoptr (GPtrArray) folds = g_ptr_array_new ();

  for (guint i = 0; i < scene->items->len; i++)
    if (scene_get_item (scene, (int) i)->label != NULL)
      g_ptr_array_add (folds, scene_get_item (scene, (int) i));
  for (guint i = 0; i < folds->len; i++)
    for (guint j = 0; j < i; j++)
      {
        Item *a = g_ptr_array_index (folds, i);
        Item *b = g_ptr_array_index (folds, j);

        if (a->label != NULL && b->label != NULL
            && rect_overlaps (get_count_rect (a), get_count_rect (b)))
          g_clear_pointer (&(a->count < b->count ? a : b)->label, g_free);
      }
}

void
top_down_lay_out (Scene *scene, const SceneRequest *request, double middles[MAX_ROWS])
{
  double height = request->height / scene->scale - 2.5 * SCENE_MARGIN;

  for (guint i = 0; i < scene->items->len; i++)
    size_item (scene, scene_get_item (scene, (int) i));
  tidy_tree (scene, scene->labeled ? GAP : scene->dot * 0.43);
  if (scene->pictured)
    {
      shed_pictures (scene, height);
      tidy_tree (scene, GAP);
    }
  set_rows (scene, height, middles);
  if (!scene->labeled)
    drop_crowded_counts (scene);
}

char *
top_down_describe_gap (const Item *item)
{
  return g_strdup_printf (ngettext ("The path goes on through %s more node here.",
                                    "The path goes on through %s more nodes here.",
                                    PLURAL (item->count)),
                          COUNT (item->count));
}

Path
top_down_get_path (const Scene *scene, const Item *item)
{
  Move moves[MAX_ROWS];
  int count = 0;

  while (item->path == NULL && item->parent != NO_ITEM)
    {
      moves[count++] = item->node.move;
      item = scene_get_item (scene, item->parent);
    }

  Path path = item->path != NULL ? *item->path : setup_get_root (scene->setup);

  while (count > 0)
    path_append (&path, moves[--count]);
  return path;
}

GArray *
ghost_list_path (const Path *path, int depth)
{
  GArray *nodes = g_array_new (FALSE, FALSE, sizeof (TreeNode));
  int count = MAX (path->length - depth + 1, 1);

  for (int i = 0; i < MIN (count, MOST_TREE_DEPTH); i++)
    {
      TreeNode node = { i, NO_NODE, .end = count, .move = NO_MOVE, .depth = i };

      if (i > 0)
        {
          node.parent = i - 1;
          node.move = path_get (path, depth + i - 1);
        }
      node.verdict = i == count - 1 ? VERDICT_SOLVED : VERDICT_OPEN;
      g_array_append_val (nodes, node);
    }
  return nodes;
}
