/* The code that records a queue in arrays. The program keeps its arrays, and reports its indices
 * and the moves of its counters to runtime/array-queue.inc. The hard part is to know when an item
 * is complete, since the tail may move before its fields are stored, or after. */
#include "programs/instrument/rewriter-private.h"

static void
write_fields (Rewriter *self, GString *code, const Routine *routine, int at)
{
  const Queue *queue = self->watched->queue;

  for (int part = 0; part < queue->width; part++)
    for (guint i = 0; i < queue->fields->len; i++)
      {
        const QueueField *field = &g_array_index (queue->fields, QueueField, i);
        const DataType *type = type_get_element (field->array->type);
        g_autofree char *array = syntax_spell (self->syntax, field->array);
        g_autoptr (GString) value = g_string_new (NULL);
        gboolean is_named = queue->fields->len > 1 && field->column == NULL;

        g_string_printf (value, "%s[stw_slot+%d]", array, part);
        if (field->column != NULL)
          {
            g_string_append_printf (value, "[%s]", field->column->text);
            type = type_get_element (type);
          }

        const Variable *root = expression_get_root (field->array);

        if (root != NULL && syntax_sees (self->syntax, root, routine, at))
          probes_write_value (&self->probes, code, STW_ARGUMENT, is_named ? array : "", value->str,
                              type);
      }
}

/* Records the push of the item whose first slot is stw_slot. */
static void
write_array_push (Rewriter *self, GString *code, const QueueUse *use, int at)
{
  const Routine *routine = use->expression->statement->routine;

  queue_write_place (self, code, 0, routine, at);
  g_string_append (code, "if(STW_DUE){");
  if (self->level != LOG_NOTHING)
    write_fields (self, code, routine, at);
  if (use->kind != USE_READ)
    queue_write_context (self, code, use->expression, at);
  else if (self->level == LOG_EVERYTHING)
    probes_write_shared (&self->probes, code, routine, at);
  g_string_append_printf (code, "}stw_push_slot(stw_slot,%d,%d);",
                          rewriter_get_line (self, use->expression->from), self->grid != NULL);
}

/* Code that pushes the item of @move, if it is complete by the token @at. */
static char *
write_completion (Rewriter *self, const QueueUse *move, int at)
{
  int width = self->watched->queue->width;
  GString *code = g_string_new (NULL);

  g_string_printf (code, "if(stw_has_item(%d,%d)){long long stw_slot=stw_stored_slot-%d;", width,
                   rewriter_get_line (self, move->expression->from), width - 1);
  g_string_append (code, "stw_expect_parent();");
  write_array_push (self, code, move, at);
  g_string_append_c (code, '}');
  return g_string_free (code, FALSE);
}

static gboolean
has_use_in (const Queue *queue, UseKind kind, int from, int end)
{
  for (guint i = 0; i < queue->uses->len; i++)
    {
      const QueueUse *use = queue_get_use (queue, i);

      if (use->kind == kind && use->expression->from >= from && use->expression->from < end)
        return TRUE;
    }
  return FALSE;
}

/* The statement after which the item of @move is complete: the last one in its block that stores a
 * field of it, or may take it back. If the fields were stored before the tail moved, then a later
 * store begins the next item. */
static const Statement *
find_completing_statement (const Queue *queue, const Expression *move)
{
  const Statement *last = move->statement;
  const Statement *block = statement_get_block (last);
  gboolean is_in_index = move->parent != NULL && move->parent->kind == EXPRESSION_INDEX;
  gboolean stores_first = has_use_in (queue, USE_STORE, block->from, last->from)
                          && !has_use_in (queue, USE_MOVE_TAIL, block->from, last->from);

  if (is_in_index)
    stores_first = move->kind == EXPRESSION_POSTFIX;
  for (guint i = 0; i < block->children->len; i++)
    {
      const Statement *next = block->children->pdata[i];

      if (next->from <= move->from)
        continue;
      if (has_use_in (queue, USE_MOVE_TAIL, next->from, next->end))
        break;
      if (has_use_in (queue, USE_TAKE_BACK, next->from, next->end)
          || (!stores_first && has_use_in (queue, USE_STORE, next->from, next->end)))
        last = next;
    }
  return last;
}

static gboolean
leaves_block (const Statement *statement)
{
  if (statement->kind == STATEMENT_EXPRESSION)
    return call_is_named (statement->value, "exit");
  return statement->kind == STATEMENT_RETURN || statement->kind == STATEMENT_CONTINUE
         || statement->kind == STATEMENT_BREAK;
}

/* Whether @exit only leaves a loop that lies between the tokens @from and it. */
static gboolean
stays_inside (const Statement *exit, int from)
{
  const Statement *loop = statement_find_loop (exit);

  return (exit->kind == STATEMENT_BREAK || exit->kind == STATEMENT_CONTINUE) && loop != NULL
         && loop->from > from;
}

static void
add_completions (Rewriter *self, const QueueUse *move)
{
  const Statement *last = find_completing_statement (self->watched->queue, move->expression);
  const GPtrArray *statements = last->routine->statements;
  g_autofree char *code = write_completion (self, move, last->from);

  /* An expression may be a clause of a for, where braces cannot go. */
  if (last->kind == STATEMENT_EXPRESSION)
    {
      g_autofree char *after = g_strdup_printf ("),__extension__({%s})", code);

      patch_wrap (self->patch, last->value->from, last->value->end, "(void)(", after);
    }
  else
    rewriter_add_after (self, last, code);
  /* The program may stop at the goal before it gets there. */
  for (guint i = 0; i < statements->len; i++)
    {
      const Statement *exit = statements->pdata[i];

      if (exit->from > move->expression->from && exit->from < last->end && leaves_block (exit)
          && !stays_inside (exit, move->expression->from))
        {
          g_autofree char *early = write_completion (self, move, exit->from);

          rewriter_add_before (self, exit, early);
        }
    }
}

static void
rewrite_append (Rewriter *self, const QueueUse *use)
{
  const Expression *call = use->expression;
  g_autofree char *vector = syntax_spell (self->syntax, queue_use_get_object (use));
  g_autofree char *completion = write_completion (self, use, call->from);
  g_autofree char *after =
    g_strdup_printf (";stw_move_tail(1);stw_store(%s.size()-1);%s})", vector, completion);

  patch_wrap (self->patch, call->from, call->end, " __extension__({", after);
}

static void
rewrite_read (Rewriter *self, const QueueUse *use)
{
  const Expression *index = expression_get_operand (use->expression, 1);
  g_autoptr (GString) after =
    g_string_new (");if(stw_is_first_read()){if(stw_holds_start(stw_slot)){stw_begin_root();");

  write_array_push (self, after, use, use->expression->from);
  g_string_append_printf (after, "}stw_take_slot(stw_slot,%d);",
                          rewriter_get_line (self, use->expression->from));
  queue_write_expansion (self, after, use->expression->statement->routine, use->expression->from);
  g_string_append (after, "}stw_slot;})");
  patch_wrap (self->patch, index->from, index->end, " __extension__({long long stw_slot=(",
              after->str);
}

/* Reports the move of a counter. */
static void
rewrite_move (Rewriter *self, const QueueUse *use)
{
  const Expression *move = use->expression;
  g_autofree char *report = NULL;

  if (use->kind == USE_MOVE_HEAD)
    report = g_strdup_printf ("(stw_move_head(%d,%d),", self->watched->queue->width,
                              rewriter_get_line (self, move->from));
  else
    report = g_strdup_printf ("(stw_move_tail(%d),", use->kind == USE_MOVE_TAIL ? 1 : -1);
  patch_wrap (self->patch, move->from, move->end, report, ")");
}

void
rewrite_array_queue (Rewriter *self)
{
  const Queue *queue = self->watched->queue;

  /* These come first, since they must lie outside of the code for a move of the tail. */
  for (guint i = 0; i < queue->uses->len; i++)
    if (queue_get_use (queue, i)->kind == USE_MOVE_TAIL)
      add_completions (self, queue_get_use (queue, i));
  for (guint i = 0; i < queue->uses->len; i++)
    {
      const QueueUse *use = queue_get_use (queue, i);
      const Expression *index = expression_get_operand (use->expression, 1);

      if (use->kind == USE_STORE)
        patch_wrap (self->patch, index->from, index->end, "stw_store((", "))");
      else if (use->kind == USE_READ)
        rewrite_read (self, use);
      else if (use->kind == USE_APPEND)
        rewrite_append (self, use);
      else
        rewrite_move (self, use);
    }
}
