#include "search/outline.h"

#include "search/stack.h"

#define MOST_NODES 2500

Outline *
outline_new (void)
{
  Outline *self = g_new0 (Outline, 1);

  self->nodes = g_array_new (FALSE, FALSE, sizeof (OutlineNode));
  self->depth = MAX_DEPTH;
  return self;
}

void
outline_free (Outline *self)
{
  g_array_unref (self->nodes);
  g_free (self);
}

static OutlineNode *
open_node (Outline *self, int depth)
{
  return &g_array_index (self->nodes, OutlineNode, self->open[depth]);
}

static void
drop_deepest_level (Outline *self)
{
  guint kept = 0;

  self->depth--;
  for (guint i = 0; i < self->nodes->len; i++)
    {
      OutlineNode node = g_array_index (self->nodes, OutlineNode, i);

      if (node.depth > self->depth)
        continue;
      self->open[node.depth] = kept;
      g_array_index (self->nodes, OutlineNode, kept++) = node;
    }
  g_array_set_size (self->nodes, kept);
}

static void
add_node (Outline *self, const Search *search)
{
  TreeNode reached = search_get_node (search);
  OutlineNode node = { reached.node, 1, reached.move, reached.depth, reached.verdict, FALSE };

  self->open[node.depth] = self->nodes->len;
  g_array_append_val (self->nodes, node);
  while (self->nodes->len > MOST_NODES)
    drop_deepest_level (self);
}

static void
close_node (Outline *self, const Search *search, int depth)
{
  open_node (self, depth)->size =
    counters_nodes (&search->progress.counters) - open_node (self, depth)->node;
}

gboolean
outline_observe (const Search *search, const Event *event, gpointer data)
{
  Outline *self = data;

  if (event->depth > self->depth || search->engine->stack == NULL)
    return FALSE;
  if (event->kind == EVENT_VISIT || event->kind == EVENT_CUT)
    add_node (self, search);
  else if (event->kind == EVENT_BACKTRACK)
    close_node (self, search, event->depth);
  return FALSE;
}

static void
finish_depth (Outline *self, const Search *search)
{
  for (int depth = 0; depth <= MIN (search->progress.event.depth, self->depth); depth++)
    close_node (self, search, depth);
  for (guint i = 0; i < self->nodes->len; i++)
    {
      OutlineNode *node = &g_array_index (self->nodes, OutlineNode, i);

      node->holds_solution =
        stack_best_holds (search, &(TreeNode){ node->node, .depth = node->depth });
    }
}

void
outline_finish (Outline *self, const Search *search)
{
  self->total = counters_nodes (&search->progress.counters);
  if (search->engine->stack != NULL)
    finish_depth (self, search);
  else
    for (Side side = SIDE_FORWARD; side <= SIDE_BACKWARD; side++)
      for (int depth = 0; depth < MAX_LEVELS; depth++)
        self->layers[side][depth] = search->engine->store->count_layer (search, side, depth);
}
