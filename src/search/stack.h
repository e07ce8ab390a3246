/* Reading a search that backtracks, whichever engine drives it. */
#pragma once

#include "search/engine.h"

static inline TreeNode
stack_get_frame (const Search *search, int depth)
{
  return search->engine->stack->get_frame (search, depth);
}

static inline int
stack_count_untried (const Search *search, int depth)
{
  const StackAccess *stack = search->engine->stack;

  return stack->count_untried != NULL ? stack->count_untried (search, depth) : 0;
}

/* 0 until there is a solution. */
static inline int
stack_count_best (const Search *search)
{
  const StackAccess *stack = search->engine->stack;

  return stack->count_best != NULL ? stack->count_best (search) : 0;
}

static inline TreeNode
stack_get_best_frame (const Search *search, int depth)
{
  return search->engine->stack->get_best_frame (search, depth);
}

/* Whether @node is on the path of the latest step. */
static inline gboolean
stack_holds (const Search *search, const TreeNode *node)
{
  return node->depth <= search->progress.event.depth
         && stack_get_frame (search, node->depth).node == node->node;
}

/* Whether @node is on the path to the best solution so far. */
static inline gboolean
stack_best_holds (const Search *search, const TreeNode *node)
{
  return node->depth < stack_count_best (search)
         && stack_get_best_frame (search, node->depth).node == node->node;
}
