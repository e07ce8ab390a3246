/* The search tree at one step, laid out and ready to paint. */
#pragma once

#include "puzzles/moment.h"
#include "search/timeline/tree.h"

#define NO_ITEM (-1)
#define LEAST_ZOOM 0.012
#define MOST_ZOOM 3.0

/* Below this zoom, nodes lose their labels and close ranks, and nothing is magnified. */
#define LABEL_ZOOM 0.6

/* Layers that lie so far apart are folded and unfolded together. */
#define MAX_LEVELS 129

typedef struct SceneStyle SceneStyle;

typedef enum
{
  LOOK_PATH,
  LOOK_FINISHED,
  LOOK_QUEUED,
  LOOK_CUT,
  LOOK_SOLUTION,
  LOOK_FOLD, /* a triangle, or in a layer a band */
  LOOK_UNTRIED,
} Look;

typedef struct
{
  guint64 key; /* stays the same from step to step */
  int parent;
  Look look;
  TreeNode node;
  Side side;
  guint32 record; /* of its stored state, or the one that it was made from */
  guint64 count;  /* of what a fold hides, of the levels in a gap, or of the moves still to try */
  gboolean current;
  gboolean starred;
  gboolean ghost;
  gboolean pictured; /* it shows its state, and not just its move */
  char *label;
  char *edge_label; /* stands on the edge from its parent, or NULL */
  Point at;         /* its center */
  double width;
  double height;
  int row;    /* how many items lie above it, which past a gap is less than its depth */
  Path *path; /* its moves, if they do not follow from its parent's because of a gap; or NULL */
} Item;

/* A layer of a sideways scene. */
typedef struct
{
  Side side;
  int depth;
  guint32 size;
  Rect rect;
  double passage; /* the y of a free row, where the way between the sides passes; or 0 */
} Column;

/* What would lie below the current node. It is a tree or a row, as the scene needs. */
typedef struct
{
  GArray *nodes; /* of TreeNode, with the current node as their root */
  GPtrArray *labels;
  gboolean solved;
  gboolean beside; /* the root is the current node's parent */
} Ghost;

/* How many states more than usual the user wants of each layer, or fewer if it is negative. */
typedef struct
{
  int extra[2][MAX_LEVELS];
} LayerFolds;

typedef enum
{
  ARRANGE_USUAL,
  ARRANGE_STRAIGHT, /* the current path runs straight down */
  ARRANGE_TIGHT,    /* columns are as narrow as their labels allow */
  ARRANGE_JOINED,   /* only the path through the meeting point has labels */
} Arrangement;

typedef struct
{
  const Setup *setup;
  const Cursor *cursor;
  TreeModel *model;
  LayerFolds layers;
  Ghost ghost;
  double width;
  double height;
  double zoom;
  int leaves;   /* or states a layer; 0 for as many as the viewport holds */
  gboolean fit; /* chooses the zoom that shows all */
  /* The user has not zoomed: a small scene is magnified, and a meeting or the end shown whole. */
  gboolean chooses_zoom;
  Arrangement arrangement; /* for the scene's own use */
  gboolean hide_untried;
  gboolean hide_pictures;
} SceneRequest;

typedef struct
{
  Setup *setup;
  const SceneStyle *style;
  EventKind kind;
  Ink ink; /* of the step */
  GArray *items;
  GArray *columns;
  Search *search; /* a copy, for a style that asks it about the items later; or NULL */
  int current;
  int twin; /* the stored copy at a duplicate or a meeting */
  Arrangement arrangement;
  gboolean labeled;
  gboolean pictured; /* nodes may show their states */
  double zoom;
  double scale; /* from the scene's units to the viewport's */
  double dot;   /* the size of a node without a label */
  double pitch; /* of columns that go on past the viewport, which shows only whole ones; or 0 */
  Rect bounds;
} Scene;

Scene *scene_new (const SceneRequest *request);
void scene_free (Scene *scene);

/* The leaves that a tree shows for @request. */
int scene_count_leaves (const SceneRequest *request);

/* Ghosts aside. */
int scene_count_items (const Scene *scene, Look look);
const Item *scene_find_item (const Scene *scene, guint64 key);

/* The moves to an item. */
Path scene_get_path (const Scene *scene, const Item *item);

/* The item to fold when none is pointed at. */
const Item *scene_get_foldable (const Scene *scene);

void ghost_clear (Ghost *ghost);

/* The point to center a viewport on, so that it shows the whole scene or else the current node. */
Point scene_get_focus (const Scene *scene, double width, double height);

/* What there is to say of an item, on several lines. */
char *scene_describe_item (const Scene *scene, const Item *item);

static inline Item *
scene_get_item (const Scene *scene, int index)
{
  return &g_array_index (scene->items, Item, index);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Scene, scene_free)
