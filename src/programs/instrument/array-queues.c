/* Finds the searches whose queue is written by hand, in arrays.
 *
 * Names do not help, since few programs say "head" and "tail". What they all share is a loop that
 * compares two counters. Both only step forward, or wrap around. An array is stored to at one of
 * them, the tail, and read at the other, the head:
 *
 *     while (h < t) { x = q[h++]; … q[t++] = y; }
 *
 * So each pair of counters that a loop compares is tried, both ways round. The steps and the stores
 * may lie in functions that the loop calls. */
#include "programs/instrument/counters.h"
#include "programs/instrument/queue.h"

typedef struct
{
  const Syntax *syntax;
  const Variable *head;
  const Variable *tail;
  GPtrArray *reached; /* all that the loop repeats */
} Candidate;

static gboolean
is_indexed_by (const Expression *expression, const Variable *counter)
{
  return expression->kind == EXPRESSION_INDEX
         && counter_find (expression_get_operand (expression, 1), counter) == counter
         && expression_get_variable (expression) != NULL
         && expression_is_pure (expression_get_operand (expression, 0));
}

static gboolean
is_stored_to (const Expression *element)
{
  return expression_find_change (expression_get_access (element)) != NULL;
}

static guint
count_changes (const GPtrArray *expressions, const Variable *counter, CountChange change)
{
  guint count = 0;

  for (guint i = 0; i < expressions->len; i++)
    if (counter_get_change (expressions->pdata[i], counter) == change)
      count++;
  return count;
}

static gboolean
counters_step_forward (const Candidate *candidate)
{
  const GPtrArray *reached = candidate->reached;

  return count_changes (reached, candidate->head, COUNT_FORWARD) > 0
         && count_changes (reached, candidate->tail, COUNT_FORWARD) > 0
         && count_changes (reached, candidate->head, COUNT_BACK) == 0
         && count_changes (reached, candidate->head, COUNT_OTHER) == 0
         && count_changes (reached, candidate->tail, COUNT_OTHER) == 0;
}

static gboolean
is_read_at_head (const Candidate *candidate, const Variable *array)
{
  for (guint i = 0; i < candidate->reached->len; i++)
    {
      const Expression *element = candidate->reached->pdata[i];

      if (is_indexed_by (element, candidate->head) && expression_get_variable (element) == array)
        return TRUE;
    }
  return FALSE;
}

static void
add_field (const Syntax *syntax, Queue *queue, QueueField field)
{
  for (guint i = 0; i < queue->fields->len; i++)
    {
      const QueueField *known = &g_array_index (queue->fields, QueueField, i);

      if (syntax_are_alike (syntax, known->array, field.array)
          && (known->column == NULL || field.column == NULL
              || syntax_are_alike (syntax, known->column, field.column)))
        return;
    }
  g_array_append_val (queue->fields, field);
  add_once (queue->variables, expression_get_variable (field.array));
}

/* The 1 of "q[tail][1]", or NULL. */
static const Expression *
find_column (const Expression *element)
{
  const Expression *whole = element->parent;

  if (whole == NULL || whole->kind != EXPRESSION_INDEX
      || expression_get_operand (whole, 0) != element)
    return NULL;

  const Expression *column = expression_get_operand (whole, 1);

  return column->kind == EXPRESSION_LITERAL ? column : NULL;
}

/* The arrays that are stored to at the tail, and read at the head. */
static void
find_fields (const Candidate *candidate, Queue *queue)
{
  for (guint i = 0; i < candidate->reached->len; i++)
    {
      const Expression *expression = candidate->reached->pdata[i];
      const Expression *vector = call_get_object (expression, "push_back emplace_back");
      QueueField field = { NULL };

      if (vector != NULL && vector->variable == candidate->tail && expression_is_pure (vector))
        field.array = vector;
      else if (is_indexed_by (expression, candidate->tail) && is_stored_to (expression))
        field = (QueueField){ expression_get_operand (expression, 0), find_column (expression) };
      if (field.array != NULL && is_read_at_head (candidate, expression_get_variable (field.array)))
        add_field (candidate->syntax, queue, field);
    }
}

static gboolean
is_of_queue (const Queue *queue, const Expression *expression)
{
  return g_ptr_array_find (queue->variables, expression_get_variable (expression), NULL);
}

/* A program that sorts its queue, or inserts into it, parts the items from their nodes. */
static gboolean
moves_items (const Candidate *candidate, const Queue *queue)
{
  for (guint i = 0; i < candidate->reached->len; i++)
    {
      const Expression *expression = candidate->reached->pdata[i];
      gboolean is_item = expression->kind == EXPRESSION_INDEX && is_of_queue (queue, expression)
                         && expression_get_operand (expression, 0)->kind != EXPRESSION_INDEX;
      const Expression *change = is_item ? expression_find_change (expression) : NULL;

      if (change != NULL && call_is_named (change, "swap"))
        return TRUE;
      if (change != NULL && !is_indexed_by (expression, candidate->tail)
          && !is_indexed_by (expression, candidate->head))
        return TRUE;
      if (call_is_named (expression, "sort stable_sort qsort reverse push_heap")
          && expression_mentions (expression, queue->variables->pdata[0]))
        return TRUE;
    }
  return FALSE;
}

/* A round is a pass through the innermost loop that moves the head, and the tail too. That is the
 * loop with the comparison, unless the search goes a layer at a time. */
static void
find_rounds (const Candidate *candidate, Queue *queue)
{
  for (guint i = 0; i < candidate->reached->len; i++)
    {
      if (counter_get_change (candidate->reached->pdata[i], candidate->head) != COUNT_FORWARD)
        continue;

      g_autoptr (GPtrArray) loops =
        syntax_list_loops (candidate->syntax, candidate->reached->pdata[i]);

      for (guint j = 0; j < loops->len; j++)
        {
          const Statement *loop = loops->pdata[j];
          g_autoptr (GPtrArray) reached = syntax_list_reached (candidate->syntax, loop);

          if (loop->body != NULL && count_changes (reached, candidate->tail, COUNT_FORWARD) > 0)
            add_once (queue->loops, loop);
        }
    }
}

static GPtrArray *
list_repeated (const Syntax *syntax, const Statement *loop)
{
  GPtrArray *reached = syntax_list_reached (syntax, loop);

  for (guint i = reached->len; i > 0; i--)
    if (statement_holds (loop->start, ((const Expression *) reached->pdata[i - 1])->from))
      g_ptr_array_remove_index (reached, i - 1);
  return reached;
}

/* Several loops may use one global queue. */
static Queue *
find_known_queue (const GPtrArray *queues, const Candidate *candidate)
{
  for (guint i = 0; i < queues->len; i++)
    {
      Queue *queue = queues->pdata[i];

      if (queue->head == candidate->head && queue->tail == candidate->tail)
        return queue;
    }
  return NULL;
}

static void
try_pair (const Syntax *syntax, const Statement *loop, const Variable *head, const Variable *tail,
          GPtrArray *queues)
{
  if (head == NULL || tail == NULL || head == tail || head->type->kind != TYPE_INTEGER)
    return;

  g_autoptr (GPtrArray) reached = list_repeated (syntax, loop);
  Candidate candidate = { syntax, head, tail, reached };
  g_autoptr (Queue) queue = queue_new ();

  if (!counters_step_forward (&candidate))
    return;
  find_fields (&candidate, queue);
  if (queue->fields->len == 0 || moves_items (&candidate, queue))
    return;

  Queue *known = find_known_queue (queues, &candidate);

  find_rounds (&candidate, known != NULL ? known : queue);
  if (queue->loops->len == 0)
    return;
  queue->head = head;
  queue->tail = tail;
  g_ptr_array_add (queues, g_steal_pointer (&queue));
}

/* Tries each comparison in @test, and in a function that it calls, such as empty (). */
static void
try_comparisons (const Syntax *syntax, const Statement *loop, const Expression *test,
                 gboolean follows_calls, GPtrArray *queues)
{
  if (test == NULL)
    return;
  if (expression_is (test, EXPRESSION_BINARY, "< <= > >= != == - ^"))
    {
      const Variable *left = counter_find (expression_get_operand (test, 0), NULL);
      const Variable *right = counter_find (expression_get_operand (test, 1), NULL);

      try_pair (syntax, loop, left, right, queues);
      try_pair (syntax, loop, right, left, queues);
    }
  for (guint i = 0; i < test->operands->len; i++)
    try_comparisons (syntax, loop, test->operands->pdata[i], follows_calls, queues);
  if (!follows_calls || test->kind != EXPRESSION_CALL || test->callee == NULL)
    return;
  for (guint i = 0; i < test->callee->statements->len; i++)
    {
      const Statement *statement = test->callee->statements->pdata[i];

      try_comparisons (syntax, loop, statement->value, FALSE, queues);
      try_comparisons (syntax, loop, statement->condition, FALSE, queues);
    }
}

/* Whether a for begins at a variable, as "for (i = first; …)" does. */
static gboolean
starts_at_variable (const Statement *loop)
{
  const Statement *start = loop->start;
  const Expression *value = NULL;

  if (start != NULL && start->variables->len == 1)
    value = ((const Variable *) start->variables->pdata[0])->value;
  else if (start != NULL && expression_is (start->value, EXPRESSION_ASSIGNMENT, "="))
    value = expression_get_operand (start->value, 1);
  return value != NULL && !expression_is_constant (value);
}

/* A search that goes a layer at a time may compare its head with a copy of its tail:
 *
 *     while (first < end) { for (i = first; i < end; i++) … q[last++] = y; first = end; end = last;
 * }
 */
static void
try_layers (const Syntax *syntax, const Statement *loop, GPtrArray *queues)
{
  const Statement *outer = statement_find_loop (loop);

  if (outer == NULL || !starts_at_variable (loop)
      || !expression_is (loop->condition, EXPRESSION_BINARY, "< <= !="))
    return;

  const Variable *head = counter_find (expression_get_operand (loop->condition, 0), NULL);
  const Variable *end = counter_find (expression_get_operand (loop->condition, 1), NULL);
  g_autoptr (GPtrArray) expressions = statement_list_expressions (outer);

  if (end != NULL && end->value != NULL && statement_holds (outer, end->at))
    try_pair (syntax, loop, head, counter_find (end->value, NULL), queues);
  for (guint i = 0; end != NULL && i < expressions->len; i++)
    {
      const Expression *copy = expressions->pdata[i];

      if (expression_is (copy, EXPRESSION_ASSIGNMENT, "=")
          && expression_get_operand (copy, 0)->variable == end)
        try_pair (syntax, loop, head, counter_find (expression_get_operand (copy, 1), NULL),
                  queues);
    }
}

static void
try_loop (const Syntax *syntax, const Statement *loop, GPtrArray *queues)
{
  if (loop->condition != NULL && !expression_is_constant (loop->condition))
    {
      try_comparisons (syntax, loop, loop->condition, TRUE, queues);
      try_layers (syntax, loop, queues);
      return;
    }
  /* As in "while (1) { if (head > tail) break; … }". */
  for (guint i = 0; loop->body != NULL && i < loop->body->children->len; i++)
    {
      const Statement *child = loop->body->children->pdata[i];

      if (child->kind == STATEMENT_IF)
        try_comparisons (syntax, loop, child->condition, TRUE, queues);
    }
}

static gboolean
is_in_head_of_round (const Queue *queue, const Expression *expression)
{
  return g_ptr_array_find (queue->loops, expression->statement, NULL)
         && expression_is_in_condition (expression);
}

/* Outside the loop, a store at any index may be a start, as in "q[1].x = 1". */
static gboolean
is_store (const Queue *queue, const Expression *element, gboolean in_loop)
{
  if (!is_stored_to (element))
    return FALSE;
  if (is_indexed_by (element, queue->tail))
    return TRUE;
  for (guint i = 0; !in_loop && i < queue->fields->len; i++)
    {
      const Expression *array = g_array_index (queue->fields, QueueField, i).array;
      const Expression *indexed = expression_get_operand (element, 0);

      if (array->variable != NULL && array->variable == indexed->variable)
        return TRUE;
    }
  return FALSE;
}

static void
note_use (Queue *queue, const Expression *expression, gboolean in_loop)
{
  CountChange tail_change = counter_get_change (expression, queue->tail);

  if (tail_change == COUNT_FORWARD)
    queue_add_use (queue, expression->kind == EXPRESSION_CALL ? USE_APPEND : USE_MOVE_TAIL,
                   expression);
  else if (tail_change == COUNT_BACK && in_loop)
    queue_add_use (queue, USE_TAKE_BACK, expression);
  else if (counter_get_change (expression, queue->head) == COUNT_FORWARD && in_loop)
    queue_add_use (queue, USE_MOVE_HEAD, expression);
  else if (expression->kind != EXPRESSION_INDEX || !is_of_queue (queue, expression))
    return;
  else if (is_store (queue, expression, in_loop))
    queue_add_use (queue, USE_STORE, expression);
  else if (in_loop && is_indexed_by (expression, queue->head)
           && !is_in_head_of_round (queue, expression))
    queue_add_use (queue, USE_READ, expression);
}

/* "x = q[h++]; y = q[h++];" takes an item of two parts. A read has the part of the last move that
 * begins before the read ends. */
static void
find_parts (Queue *queue)
{
  for (guint i = 0; i < queue->uses->len; i++)
    {
      QueueUse *use = queue_get_use (queue, i);
      const Statement *block = statement_get_block (use->expression->statement);
      int moves = 0;

      for (guint j = 0; j < queue->uses->len; j++)
        {
          const QueueUse *move = queue_get_use (queue, j);

          if (move->kind == USE_MOVE_HEAD && move->expression->from < use->expression->end
              && statement_get_block (move->expression->statement) == block)
            moves++;
        }
      queue->width = MAX (queue->width, moves);
      use->part = MAX (moves - 1, 0);
    }
}

void
find_array_queues (const Syntax *syntax, GPtrArray *queues)
{
  guint first = queues->len;

  for (guint i = 0; i < syntax->statements->len; i++)
    if (statement_is_loop (syntax->statements->pdata[i]))
      try_loop (syntax, syntax->statements->pdata[i], queues);
  for (guint i = first; i < queues->len; i++)
    {
      g_autoptr (GHashTable) reached = queue_collect_reached (syntax, queues->pdata[i]);

      for (guint j = 0; j < syntax->expressions->len; j++)
        {
          const Expression *expression = syntax->expressions->pdata[j];

          if (expression->statement != NULL)
            note_use (queues->pdata[i], expression, g_hash_table_contains (reached, expression));
        }
      find_parts (queues->pdata[i]);
    }
}
