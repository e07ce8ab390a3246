/* The scene of any search with a frontier, whether an engine or a watched program fills it: a
 * column for each layer, on one side or on two that face each other.
 *
 * A style calls layer_scene_begin(), may add items of its own, and calls layer_scene_finish(). */
#pragma once

#include "scenes/tree/columns.h"

#define NO_MEMBER G_MAXUINT32

/* A node, as its search knows it. It has an id, and within a layer the ids ascend. */
typedef struct
{
  TreeNode node; /* its number, its move and its depth */
  Side side;
  guint32 parent; /* an id, or NO_MEMBER */
  gboolean is_waiting;
} LayerMember;

/* What the scene is made from. Each function is given @data. */
typedef struct
{
  gconstpointer data;
  guint32 (*count_members) (gconstpointer data, Side side, int depth);
  guint32 (*get_id) (gconstpointer data, Side side, int depth, guint32 index);
  LayerMember (*get_member) (gconstpointer data, guint32 id);
  Snippet (*get_label) (gconstpointer data, guint32 id);

  int n_layers[2];    /* of each side, with any empty one that the style adds items to */
  guint32 anchors[2]; /* where each side is working: the nodes near it are shown first */
  guint32 current;
  guint32 twin;       /* the stored copy at a duplicate or a meeting, or NO_MEMBER */
  gboolean is_solved; /* the ways to @current and @twin are the answer */
  gboolean has_met;   /* and they join the two sides */
} LayerSource;

typedef struct LayerScene LayerScene;

/* Adds the nodes and the bands. The item of a node has its id as its record. @height is that of the
 * columns. */
LayerScene *layer_scene_begin (Scene *scene, const SceneRequest *request, const LayerSource *source,
                               double height);

/* The item of the node with that number, or NO_ITEM. */
int layer_scene_find_node (const LayerScene *layers, guint64 node);

/* Whether that layer is shown and has a row to spare, or @is_needed. If so, the row is taken. */
gboolean layer_scene_take_row (LayerScene *layers, Side side, int depth, gboolean is_needed);

/* Adds the columns, which are still to be placed, and frees @layers. */
void layer_scene_finish (LayerScene *layers);
