/* What the two kinds of tree share while a scene is built. */
#pragma once

#include "draw/label.h"
#include "scenes/scene.h"
#include "text/format.h"

#define PILL_HEIGHT 25
#define DOT_PITCH 11
#define MOST_DOTS 5
#define CARD_PADDING 4
#define CARD_CAPTION 17
#define COLUMN_HEADER 28
#define SCENE_MARGIN 14
#define MAX_ROWS (MAX_DEPTH + 4)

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

Font scene_get_font (const Scene *scene);

/* Takes the item's label. Returns its index. */
int scene_add_item (Scene *scene, Item item);
void scene_size_pill (const Scene *scene, Item *item);

#define COLUMN_FONT ((Font){ .size = 13, .bold = TRUE })
Snippet column_title (const Column *column);

void depth_scene_build (Scene *scene, const SceneRequest *request);
void breadth_scene_build (Scene *scene, const SceneRequest *request);

/* Sets the x of each item, which are in preorder, so that none is nearer to another than @gap. */
void tidy_tree (Scene *scene, double gap);
