/* The code that records a queue from the library. The queue gets the type that
 * runtime/library-queue.inc has for it, which keeps a node beside each item. Each push, front and
 * pop gets code around it that reads or sets such a node. */
#include "programs/instrument/rewriter-private.h"

/* Code that declares stw_queue, as the queue of @use. */
static GString *
begin_with_queue (const Rewriter *self, const QueueUse *use)
{
  const Expression *object = queue_use_get_object (use);
  g_autofree char *name = syntax_spell (self->syntax, object);
  GString *code = g_string_new (NULL);

  g_string_printf (code, "auto&stw_queue=%s(%s);", object->type->kind == TYPE_LIBRARY ? "" : "*",
                   name);
  return code;
}

/* Some programs keep pointers to their items in the queue. */
static void
write_item (Rewriter *self, GString *code, const DataType *type)
{
  if (type->kind != TYPE_POINTER || type->item->kind != TYPE_STRUCTURE)
    {
      probes_write_value (&self->probes, code, STW_ARGUMENT, "", "stw_item", type);
      return;
    }
  g_string_append (code, "if(stw_item){");
  probes_write_value (&self->probes, code, STW_ARGUMENT, "", "(*stw_item)", type->item);
  g_string_append_c (code, '}');
}

/* Records the push of @item, and gives its node to @node. Both are code. */
static void
write_library_push (Rewriter *self, GString *code, const QueueUse *use, const char *item,
                    const char *node)
{
  const Expression *call = use->expression;
  const DataType *queue = queue_use_get_object (use)->type;
  int width = self->watched->queue->width;

  if (queue->kind != TYPE_LIBRARY)
    queue = queue->item;
  g_string_append_printf (code, "{const auto&stw_item=%s;", item);
  queue_write_place (self, code, use->part, call->statement->routine, call->from);
  g_string_append (code, "if(STW_DUE){");
  if (self->level != LOG_NOTHING)
    write_item (self, code, type_get_element (queue));
  if (use->kind == USE_PUSH && use->part == width - 1)
    queue_write_context (self, code, call, call->from);
  g_string_append_printf (code, "}%s=stw_push_part(%d,%d,%d);}", node, width,
                          rewriter_get_line (self, call->from), self->grid != NULL);
}

static void
rewrite_push (Rewriter *self, const QueueUse *use)
{
  const Expression *call = use->expression;
  g_autoptr (GString) before = begin_with_queue (self, use);
  g_autoptr (GString) after = g_string_new (";");

  g_string_prepend (before, " __extension__({");
  if (call == self->watched->queue->doubtful)
    g_string_append_printf (after, "stw_doubt(%d);", rewriter_get_line (self, call->from));
  queue_write_expansion (self, after, call->statement->routine, call->from);
  write_library_push (self, after, use, "stw_queue.stw_newest()", "stw_queue.stw_newest_node()");
  g_string_append (after, "})");
  patch_wrap (self->patch, call->from, call->end, before->str, after->str);
}

/* The code for the node at the end of the queue that @use works on. */
static const char *
spell_end_node (const QueueUse *use)
{
  if (call_get_object (use->expression, "back pop_back") != NULL)
    return "stw_queue.stw_node_at(false)";
  return "stw_queue.stw_node_at(true)";
}

/* A look at the newest item, as in "q.back ().step", takes nothing from the queue. */
static gboolean
is_popped_end (const Queue *queue, const QueueUse *look)
{
  gboolean pops_back = FALSE;

  for (guint i = 0; i < queue->uses->len; i++)
    if (call_get_object (queue_get_use (queue, i)->expression, "pop_back") != NULL)
      pops_back = TRUE;
  return pops_back == (call_get_object (look->expression, "back") != NULL);
}

static void
rewrite_look (Rewriter *self, const QueueUse *use)
{
  const Expression *call = use->expression;
  const char *node = spell_end_node (use);
  gboolean is_used = !expression_is_in_condition (call);
  g_autofree char *item =
    g_strdup_printf ("stw_queue.%s()", expression_get_operand (call, 0)->text);
  g_autoptr (GString) code = begin_with_queue (self, use);

  if (self->watched->queue->width == 1)
    {
      g_string_append_printf (code, "if(stw_is_start(%s)){stw_begin_root();", node);
      write_library_push (self, code, use, item, node);
      g_string_append_c (code, '}');
    }
  g_string_append_printf (code, "stw_look(%s,&stw_queue,%d,%d);", node,
                          rewriter_get_line (self, call->from), is_used);
  if (is_used)
    queue_write_expansion (self, code, call->statement->routine, call->from);
  rewriter_add_before_expression (self, queue_use_get_object (use), code->str);
}

static void
rewrite_pop (Rewriter *self, const QueueUse *use)
{
  const Expression *call = use->expression;
  g_autoptr (GString) code = begin_with_queue (self, use);

  g_string_append_printf (code, "stw_pop(%s,&stw_queue,%d,%d);", spell_end_node (use),
                          rewriter_get_line (self, call->from), self->watched->queue->width);
  queue_write_expansion (self, code, call->statement->routine, call->from);
  rewriter_add_before_expression (self, queue_use_get_object (use), code->str);
}

static gboolean
has_type_named (const Queue *queue, const char *name)
{
  for (guint i = 0; i < queue->variables->len; i++)
    {
      const DataType *type = ((const Variable *) queue->variables->pdata[i])->type;

      while (type->kind != TYPE_LIBRARY && type->item != NULL)
        type = type->item;
      if (g_str_equal (type->name, name))
        return TRUE;
    }
  return FALSE;
}

/* Whether the token names the watched kind of queue, as in "queue<int>" or "using std::queue;". */
static gboolean
is_queue_type (const Rewriter *self, int at)
{
  const Code *code = self->syntax->code;
  gboolean is_in_std = code_is (code, at - 1, "::") && code_is (code, at - 2, "std");

  if (!code_is_name (code, at) || !has_type_named (self->watched->queue, code_text (code, at)))
    return FALSE;
  if (is_in_std && code_is (code, at - 3, "using"))
    return TRUE;
  return code_is (code, at + 1, "<") && (is_in_std || !code_is_any (code, at - 1, ":: . ->"));
}

/* The first token of the definition that holds the token @inner. */
static int
find_outermost_definition (const Code *code, int inner)
{
  int start = 0;

  for (int at = 0; code_skip (code, at) <= inner; at = code_skip (code, at))
    {
      gboolean ends_function = code_is (code, at, "{") && code_is (code, at - 1, ")");

      if (code_is (code, at, ";") || ends_function)
        start = code_skip (code, at);
    }
  return start;
}

/* Every queue of that kind changes its type, or one could not be passed for another. The classes go
 * in before the first of them, where the program has included what they build on. */
static void
replace_types (Rewriter *self)
{
  const Code *code = self->syntax->code;
  g_autoptr (GString) switches = g_string_new ("\n");
  int start = NOWHERE;

  for (int at = 0; at < code->count; at++)
    {
      if (!is_queue_type (self, at))
        continue;
      if (start == NOWHERE)
        start = find_outermost_definition (code, at);
      g_string_append_printf (switches, "#define STW_USES_%s\n", code_text (code, at));
      patch_wrap (self->patch, at, at + 1, "stw_", "");
    }
  patch_before (self->patch, MAX (start, 0), "%s%s\n#line %d\n", switches->str,
                rewriter_get_runtime ("library-queue"), rewriter_get_line (self, MAX (start, 0)));
}

void
rewrite_library_queue (Rewriter *self)
{
  const Queue *queue = self->watched->queue;

  replace_types (self);
  for (guint i = 0; i < queue->uses->len; i++)
    {
      const QueueUse *use = queue_get_use (queue, i);

      if (use->kind == USE_PUSH)
        rewrite_push (self, use);
      else if (use->kind == USE_POP)
        rewrite_pop (self, use);
      else if (is_popped_end (queue, use))
        rewrite_look (self, use);
    }
}
