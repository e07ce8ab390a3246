/* The layout of a tree whose depth runs across: a column for each layer. */
#pragma once

#include "scenes/tree/layout.h"

#define MOST_COLUMN_ROWS 260
#define COLUMN_LABEL_LENGTH 22
#define COLUMN_GAP 40
#define LEAST_TIGHT_COLUMN 50

/* How many items a column of @height has room for. */
int columns_count_rows (const Scene *scene, const SceneRequest *request, double height);

gboolean columns_show_label (const Scene *scene, Look look);

/* Returns its index. */
int columns_add_item (Scene *scene, Item item, const char *string);

/* For the @count nodes of a layer that are not shown, if there are any. */
void columns_add_band (Scene *scene, Side side, int depth, guint64 count);

/* From the left, once its items are there. One that is @passed keeps a row free. */
void columns_add (Scene *scene, Column column, gboolean passed);

/* Returns the height of the columns, which is at least @height. */
double columns_place (Scene *scene, const SceneRequest *request, double height);

/* For a SceneStyle. */
void columns_paint (const Painter *painter);
void columns_fold (Walk *walk, const Scene *scene, const Item *item);
void columns_unfold (Walk *walk, const Scene *scene, const Item *item);
