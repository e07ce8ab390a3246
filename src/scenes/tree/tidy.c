/* A tidy tree, after Reingold and Tilford: each subtree is pushed as close to its elder siblings as
 * their outlines allow, and a parent is centered between its first child and its last. */
#include "scenes/tree/layout.h"

/* The outline of a subtree, row by row from its root, which is at 0. */
typedef struct
{
  int rows;
  double left[MAX_ROWS];
  double right[MAX_ROWS];
} Contour;

static double
find_offset (const Contour *elders, const Contour *next, double gap)
{
  double offset = 0;

  for (int row = 0; row < MIN (elders->rows - 1, next->rows); row++)
    offset = MAX (offset, elders->right[row + 1] + gap - next->left[row]);
  return offset;
}

static void
hang_under (Contour *contour, const Contour *child, double offset)
{
  for (int row = 0; row < MIN (child->rows, MAX_ROWS - 1); row++)
    {
      if (row + 1 >= contour->rows)
        contour->left[row + 1] = child->left[row] + offset;
      contour->right[row + 1] = child->right[row] + offset;
    }
  contour->rows = CLAMP (child->rows + 1, contour->rows, MAX_ROWS);
}

static double
measure_width (const Item *item)
{
  if (item->edge_label == NULL)
    return item->width;
  return MAX (item->width, label_width (item->edge_label, EDGE_LABEL_FONT));
}

/* Leaves each child's x relative to its parent. Returns the index past the subtree. */
static int
place_subtree (Scene *scene, int index, double gap, Contour *contour)
{
  int end = index + 1;
  double last = 0;
  double spine = -1; /* where the child lies that a straight path goes on to */

  contour->rows = 1;
  contour->left[0] = -measure_width (scene_get_item (scene, index)) / 2;
  contour->right[0] = -contour->left[0];
  while (end < (int) scene->items->len && scene_get_item (scene, end)->parent == index)
    {
      Item *child = scene_get_item (scene, end);
      Contour below;

      end = place_subtree (scene, end, gap, &below);
      child->at.x = last = find_offset (contour, &below, gap);
      hang_under (contour, &below, last);
      if (scene->arrangement == ARRANGE_STRAIGHT && !child->ghost
          && (child->look == LOOK_PATH || child->look == LOOK_SOLUTION))
        spine = last;
    }

  double middle = spine >= 0 ? spine : last / 2;

  for (int row = 1; row < contour->rows; row++)
    {
      contour->left[row] -= middle;
      contour->right[row] -= middle;
    }
  scene_get_item (scene, index)->at.y = middle;
  return end;
}

void
tidy_tree (Scene *scene, double gap)
{
  Contour contour;

  /* Until the rows are set, y holds how far a node is from its first child. */
  place_subtree (scene, 0, gap, &contour);
  for (guint i = 1; i < scene->items->len; i++)
    {
      Item *item = scene_get_item (scene, (int) i);
      const Item *parent = scene_get_item (scene, item->parent);

      item->at.x += parent->at.x - parent->at.y;
    }
}
