/* What the kinds of scene share while they are built and painted. */
#pragma once

#include "draw/label.h"
#include "scenes/style.h"
#include "text/format.h"

#define PILL_HEIGHT 25
#define EDGE_LABEL_HEIGHT 14
#define EDGE_LABEL_FONT ((Font){ 11, INK_DIM })
#define DOT_PITCH 11
#define MOST_DOTS 5
#define CARD_PADDING 4
#define CARD_CAPTION 17
#define COLUMN_HEADER 28
#define SCENE_MARGIN 14
#define LEAST_READABLE_ZOOM 0.78
#define MAX_ROWS (MOST_TREE_DEPTH + 4)

/* The room for a node without a label, at a zoom of 1. */
#define PLAIN_SLOT 26

typedef enum
{
  KEY_NODE,
  KEY_FOLD,
  KEY_UNTRIED,
  KEY_GHOST,
  KEY_GHOST_FOLD,
  N_KEY_KINDS
} KeyKind;
#define ITEM_KEY(kind, number) ((guint64) (number) *N_KEY_KINDS + (kind))

/* As it is asked for, whether it fits or not. */
Scene *scene_build (const SceneRequest *request, double zoom);

/* fitting.c. The first shows as many leaves as the viewport holds, and the second is laid out for
 * the viewport that it sees once it is magnified by @factor. */
Scene *scene_build_within_width (const SceneRequest *request);
Scene *scene_build_magnified (const SceneRequest *request, double zoom, double factor);

/* The center nearest to @wanted from which a viewport of this size shows the most of @bounds. */
Point keep_view_within (Rect bounds, Point wanted, double width, double height);

/* Takes the item's label and path, and sets its row. Returns its index. */
int scene_add_item (Scene *scene, Item item);
void scene_size_pill (const Scene *scene, Item *item);

/* Keeps a copy of the cursor's search in the scene. */
void scene_keep_search (Scene *scene, const SceneRequest *request);

/* top-down.c, for items in preorder. It gives the middle of each row. */
void top_down_lay_out (Scene *scene, const SceneRequest *request, double middles[MAX_ROWS]);
/* Makes @item a card with the picture of its state. A large one has room for a label. */
void scene_size_card (const Scene *scene, Item *item, gboolean large);

/* The nodes of @path from @depth on, as a ghost's. Of a long path, only the first. */
GArray *ghost_list_path (const Path *path, int depth);

/* What to say of an item that stands for a gap. */
char *top_down_describe_gap (const Item *item);
Path top_down_get_path (const Scene *scene, const Item *item);

/* Sets the x of each item, which are in preorder, so that none is nearer to another than @gap. */
void tidy_tree (Scene *scene, double gap);

/* How far a painter looks past its viewport. */
#define VIEW_MARGIN 60

struct Painter
{
  const Scene *scene;
  Canvas *canvas;
  Rect view;
  Point *at; /* of each item, from the middle of the viewport */
  double *opacity;
  Point center; /* of the viewport, in the scene */
};

Curve curve_across (Point from, Point to);

/* The arrow @way from the current item to its twin, which was stored before. */
void painter_mark_duplicate (const Painter *painter, Curve way);
