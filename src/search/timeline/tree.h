/* The part of a depth-first tree that is shown, made on demand.
 *
 * It depends only on the step, the number of leaves asked for and the user's folds. What is left
 * out is counted by subtracting node numbers.
 */
#pragma once

#include "search/timeline/cursor.h"

/* A deeper path is shown by its two ends, with a gap between them. */
#define MOST_TREE_DEPTH 128

typedef struct TreeModel TreeModel;

/* Of the cuts that one of @loop_enders makes in a row, it lists only the first. */
TreeModel *tree_model_new (Timeline *timeline, TechniqueSet loop_enders);
void tree_model_free (TreeModel *model);

/* The steps of trail that a cursor needs for so many leaves. */
guint64 tree_model_trail_for (int leaves);

/* The last @leaves leaves, their ancestors, the best solution and what the user has unfolded: an
 * array of TreeNode, in the order reached. Past a gap, a node's parent is the node that stands for
 * the gap, and is more than one level above it. */
GArray *tree_model_list (TreeModel *model, const Cursor *cursor, int leaves);

/* Also lists the node at the end of @path, for as long as the cursor's trail has it. */
void tree_model_keep (TreeModel *model, const Path *path);

/* Hides the finished children of @node. */
void tree_model_fold (TreeModel *model, guint64 node);

/* Shows the children of @node, which are looked up by tree_model_work(). */
void tree_model_unfold (TreeModel *model, const TreeNode *node);
gboolean tree_model_is_folded (const TreeModel *model, guint64 node);
gboolean tree_model_has_unfolded (const TreeModel *model);

/* Looks up children that the last list lacked. Returns FALSE if there is nothing to look up. */
gboolean tree_model_work (TreeModel *model, gint64 deadline);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TreeModel, tree_model_free)
