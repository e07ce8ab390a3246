/* Finds the searches that use a queue, a deque, a list or a priority_queue.
 *
 * Not every queue is a search: one may only collect the cells that are done. A queue searches if
 * some loop looks at its front, pops it, and pushes to it again. Variables that can stand for each
 * other, such as a queue and the parameter that it is passed to, count as one. So do the queues of
 * one loop, as in a search from both ends.
 *
 * An item may be pushed in parts, as "q.push (x); q.push (y);" or "rows.push (x); columns.push
 * (y);". The pushes alone do not tell that from two children in a row. But the pops do: a loop that
 * pops twice in one block takes items of two parts. */
#include "programs/instrument/queue.h"

#define QUEUE_TYPES "queue deque list priority_queue"
#define PUSHES "push emplace push_back emplace_back push_front emplace_front"
#define LOOKS "front top back"
#define POPS "pop pop_front pop_back"

typedef struct
{
  const Syntax *syntax;
  Queue *all;          /* holds the uses of every queue of the program */
  GHashTable *leaders; /* from a variable to another of its group */
} Finder;

static gboolean
is_queue_type (const DataType *type)
{
  while (type->kind == TYPE_POINTER || type->kind == TYPE_ARRAY)
    type = type->item;
  return type_is_library (type, QUEUE_TYPES);
}

/* All the variables of a group have the same leader. */
static const Variable *
get_leader (const Finder *finder, const Variable *variable)
{
  while (g_hash_table_contains (finder->leaders, variable))
    variable = g_hash_table_lookup (finder->leaders, variable);
  return variable;
}

static const Variable *
get_variable (const QueueUse *use)
{
  return expression_get_variable (queue_use_get_object (use));
}

static const Variable *
get_group (const Finder *finder, const QueueUse *use)
{
  return get_leader (finder, get_variable (use));
}

static void
join (Finder *finder, const Variable *a, const Variable *b)
{
  a = get_leader (finder, a);
  b = get_leader (finder, b);
  if (a != b)
    g_hash_table_insert (finder->leaders, (gpointer) b, (gpointer) a);
}

/* The added code names the queue once more, so that must have no effect of its own. */
static void
note_use (Finder *finder, const Expression *call, const char *names, UseKind kind)
{
  const Expression *object = call_get_object (call, names);

  if (object != NULL && call->statement != NULL && is_queue_type (object->type)
      && expression_get_variable (object) != NULL && expression_is_pure (object))
    queue_add_use (finder->all, kind, call);
}

/* Joins @variable with every queue that is named in @value. */
static void
join_with_named (Finder *finder, const Variable *variable, const Expression *value)
{
  if (variable == NULL || value == NULL || !is_queue_type (variable->type)
      || value->kind == EXPRESSION_LAMBDA
      || expression_is (value, EXPRESSION_MEMBER, "size " LOOKS))
    return;
  if (value->variable != NULL && is_queue_type (value->variable->type))
    join (finder, variable, value->variable);
  for (guint i = 0; i < value->operands->len; i++)
    join_with_named (finder, variable, value->operands->pdata[i]);
}

/* A copy that is only emptied, to print it, is not part of the search. */
static gboolean
can_carry_search (const Finder *finder, const Variable *variable)
{
  if (variable == NULL)
    return FALSE;
  if (variable->reference || variable->type->kind == TYPE_POINTER)
    return TRUE;
  for (guint i = 0; i < finder->all->uses->len; i++)
    if (queue_get_use (finder->all, i)->kind == USE_PUSH
        && get_variable (queue_get_use (finder->all, i)) == variable)
      return TRUE;
  return FALSE;
}

static void
join_aliases_in (Finder *finder, const Expression *expression)
{
  const Expression *first = expression_get_operand (expression, 0);
  const Expression *second = expression_get_operand (expression, 1);
  const Routine *callee = expression->kind == EXPRESSION_CALL ? expression->callee : NULL;

  if (expression_is (expression, EXPRESSION_ASSIGNMENT, "=") && is_queue_type (first->type)
      && can_carry_search (finder, expression_get_variable (first)))
    join_with_named (finder, expression_get_variable (first), second);
  if (second != NULL
      && (call_is_named (expression, "swap") || call_get_object (expression, "swap")))
    join_with_named (finder, expression_get_variable (second), expression);
  for (guint i = 0; callee != NULL && i < callee->parameters->len; i++)
    {
      const Variable *parameter = callee->parameters->pdata[i];

      if (is_queue_type (parameter->type) && can_carry_search (finder, parameter))
        join_with_named (finder, parameter, call_get_argument (expression, parameter));
    }
}

static void
join_aliases (Finder *finder)
{
  const Syntax *syntax = finder->syntax;

  for (guint i = 0; i < syntax->expressions->len; i++)
    join_aliases_in (finder, syntax->expressions->pdata[i]);
  for (guint i = 0; i < syntax->variables->len; i++)
    {
      const Variable *variable = syntax->variables->pdata[i];

      if (is_queue_type (variable->type) && can_carry_search (finder, variable))
        join_with_named (finder, variable, variable->value);
    }
}

/* Whether one of @expressions calls a member of @group that has one of @names. */
static gboolean
has_use (const Finder *finder, const GPtrArray *expressions, const Variable *group,
         const char *names)
{
  for (guint i = 0; i < expressions->len; i++)
    {
      const Expression *object = call_get_object (expressions->pdata[i], names);

      if (object != NULL && get_leader (finder, expression_get_variable (object)) == group)
        return TRUE;
    }
  return FALSE;
}

static gboolean
is_search_loop (const Finder *finder, const Statement *loop, const Variable *group)
{
  g_autoptr (GPtrArray) reached = syntax_list_reached (finder->syntax, loop);

  /* What is popped at both ends is a sliding window. And the order of the nodes is lost if the
   * items are moved about. */
  if (has_use (finder, reached, group, "pop_front") && has_use (finder, reached, group, "pop_back"))
    return FALSE;
  if (has_use (finder, reached, group, "sort reverse begin"))
    return FALSE;
  return loop->body != NULL && has_use (finder, reached, group, LOOKS)
         && has_use (finder, reached, group, PUSHES);
}

/* The use that tells where a round of the search is: a pop. A program that has forgotten its pop is
 * worth watching too, and there it is the test for an empty queue. */
static const Variable *
get_anchored_group (const Finder *finder, const Expression *call)
{
  const Expression *object = call_get_object (call, POPS " empty size");

  if (object == NULL || !is_queue_type (object->type) || expression_get_variable (object) == NULL)
    return NULL;

  const Variable *group = get_leader (finder, expression_get_variable (object));

  if (call_get_object (call, POPS) == NULL
      && has_use (finder, finder->syntax->expressions, group, POPS))
    return NULL;
  return group;
}

/* Gives a table from each loop of a search to one of its queues. */
static GHashTable *
find_search_loops (Finder *finder)
{
  const Syntax *syntax = finder->syntax;
  GHashTable *groups = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < syntax->expressions->len; i++)
    {
      const Variable *group = get_anchored_group (finder, syntax->expressions->pdata[i]);

      if (group == NULL)
        continue;

      g_autoptr (GPtrArray) loops = syntax_list_loops (syntax, syntax->expressions->pdata[i]);

      for (guint j = 0; j < loops->len; j++)
        {
          const Variable *earlier = g_hash_table_lookup (groups, loops->pdata[j]);

          if (!is_search_loop (finder, loops->pdata[j], get_leader (finder, group)))
            continue;
          if (earlier != NULL)
            join (finder, earlier, group);
          g_hash_table_insert (groups, loops->pdata[j], (gpointer) group);
        }
    }
  return groups;
}

/* The uses of @kind in the same block as @use, which may be of another kind. */
static GPtrArray *
list_neighbors (const Queue *queue, const QueueUse *use, UseKind kind)
{
  GPtrArray *neighbors = g_ptr_array_new ();
  const Statement *block = statement_get_block (use->expression->statement);

  for (guint i = 0; i < queue->uses->len; i++)
    {
      QueueUse *other = queue_get_use (queue, i);

      if (other->kind == kind && statement_get_block (other->expression->statement) == block)
        g_ptr_array_add (neighbors, other);
    }
  return neighbors;
}

static gboolean
share_object (const Syntax *syntax, const QueueUse *a, const QueueUse *b)
{
  return syntax_are_alike (syntax, queue_use_get_object (a), queue_use_get_object (b));
}

/* How many of @uses come before the token @at, and are of the same object as @use. */
static guint
count_alike_before (const Syntax *syntax, const GPtrArray *uses, const QueueUse *use, int at)
{
  guint count = 0;

  for (guint i = 0; i < uses->len; i++)
    {
      const QueueUse *other = uses->pdata[i];

      if (other->expression->from < at && share_object (syntax, other, use))
        count++;
    }
  return count;
}

/* The most pops that one block of the search has. */
static GPtrArray *
list_pops_of_item (const Queue *queue, GHashTable *reached)
{
  GPtrArray *most = g_ptr_array_new ();

  for (guint i = 0; i < queue->uses->len; i++)
    {
      const QueueUse *use = queue_get_use (queue, i);
      g_autoptr (GPtrArray) pops = list_neighbors (queue, use, USE_POP);

      if (g_hash_table_contains (reached, use->expression) && pops->len > most->len)
        {
          g_ptr_array_unref (most);
          most = g_steal_pointer (&pops);
        }
    }
  return most;
}

/* Two queues that are popped together but pushed apart are the two ends of a search. */
static gboolean
are_parts (const Syntax *syntax, const Queue *queue, const GPtrArray *pops)
{
  if (pops->len < 2)
    return FALSE;
  if (count_alike_before (syntax, pops, pops->pdata[0], G_MAXINT) > 1)
    return TRUE;
  for (guint i = 0; i < queue->uses->len; i++)
    {
      g_autoptr (GPtrArray) pushes = list_neighbors (queue, queue_get_use (queue, i), USE_PUSH);

      if (pushes->len % pops->len != 0)
        return FALSE;
    }
  return TRUE;
}

/* The second push to a queue in a block gives the part that its second pop takes. A look belongs to
 * the pop that follows it. */
static int
find_part (const Syntax *syntax, const Queue *queue, const GPtrArray *pops, const QueueUse *use)
{
  g_autoptr (GPtrArray) neighbors =
    list_neighbors (queue, use, use->kind == USE_PUSH ? USE_PUSH : USE_POP);
  guint ordinal = count_alike_before (syntax, neighbors, use, use->expression->from);
  guint parts_in_object = count_alike_before (syntax, pops, use, G_MAXINT);

  g_assert (pops->len > 0);
  for (guint part = 0; part < pops->len; part++)
    {
      const QueueUse *pop = pops->pdata[part];

      if (share_object (syntax, pop, use)
          && count_alike_before (syntax, pops, use, pop->expression->from)
               == ordinal % parts_in_object)
        return (int) part;
    }
  return (int) (ordinal % pops->len);
}

/* If one block of the loop pushes to two queues that do not run in step, one push may be a copy of
 * the other, or a part of it. */
static const Expression *
find_doubtful_push (const Syntax *syntax, const Queue *queue, GHashTable *reached)
{
  for (guint i = 0; i < queue->uses->len; i++)
    {
      const QueueUse *use = queue_get_use (queue, i);
      g_autoptr (GPtrArray) pushes = list_neighbors (queue, use, USE_PUSH);

      if (use->kind == USE_PUSH && g_hash_table_contains (reached, use->expression)
          && !share_object (syntax, pushes->pdata[0], use))
        return use->expression;
    }
  return NULL;
}

static void
find_parts (const Syntax *syntax, Queue *queue)
{
  g_autoptr (GHashTable) reached = queue_collect_reached (syntax, queue);
  g_autoptr (GPtrArray) pops = list_pops_of_item (queue, reached);

  if (!are_parts (syntax, queue, pops))
    {
      queue->doubtful = find_doubtful_push (syntax, queue, reached);
      return;
    }
  queue->width = (int) pops->len;
  for (guint i = 0; i < queue->uses->len; i++)
    queue_get_use (queue, i)->part = find_part (syntax, queue, pops, queue_get_use (queue, i));
}

static Queue *
make_queue (const Finder *finder, GHashTable *loops, const Variable *group)
{
  const Syntax *syntax = finder->syntax;
  Queue *queue = queue_new ();

  queue->is_from_library = TRUE;
  for (guint i = 0; i < syntax->statements->len; i++)
    if (get_leader (finder, g_hash_table_lookup (loops, syntax->statements->pdata[i])) == group)
      g_ptr_array_add (queue->loops, syntax->statements->pdata[i]);
  for (guint i = 0; i < syntax->variables->len; i++)
    if (get_leader (finder, syntax->variables->pdata[i]) == group)
      g_ptr_array_add (queue->variables, syntax->variables->pdata[i]);
  for (guint i = 0; i < finder->all->uses->len; i++)
    if (get_group (finder, queue_get_use (finder->all, i)) == group)
      g_array_append_vals (queue->uses, queue_get_use (finder->all, i), 1);
  find_parts (syntax, queue);
  return queue;
}

void
find_library_queues (const Syntax *syntax, GPtrArray *queues)
{
  g_autoptr (Queue) all = queue_new ();
  g_autoptr (GHashTable) leaders = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) groups = g_ptr_array_new ();
  Finder finder = { syntax, all, leaders };

  for (guint i = 0; i < syntax->expressions->len; i++)
    {
      note_use (&finder, syntax->expressions->pdata[i], PUSHES, USE_PUSH);
      note_use (&finder, syntax->expressions->pdata[i], LOOKS, USE_LOOK);
      note_use (&finder, syntax->expressions->pdata[i], POPS, USE_POP);
    }
  join_aliases (&finder);

  g_autoptr (GHashTable) loops = find_search_loops (&finder);

  for (guint i = 0; i < syntax->statements->len; i++)
    if (g_hash_table_contains (loops, syntax->statements->pdata[i]))
      add_once (groups,
                get_leader (&finder, g_hash_table_lookup (loops, syntax->statements->pdata[i])));
  for (guint i = 0; i < groups->len; i++)
    g_ptr_array_add (queues, make_queue (&finder, loops, groups->pdata[i]));
}
