#include "programs/instrument/queue.h"

Queue *
queue_new (void)
{
  Queue *self = g_new0 (Queue, 1);

  self->variables = g_ptr_array_new ();
  self->loops = g_ptr_array_new ();
  self->uses = g_array_new (FALSE, FALSE, sizeof (QueueUse));
  self->fields = g_array_new (FALSE, FALSE, sizeof (QueueField));
  self->width = 1;
  return self;
}

void
queue_free (Queue *self)
{
  g_ptr_array_unref (self->variables);
  g_ptr_array_unref (self->loops);
  g_array_unref (self->uses);
  g_array_unref (self->fields);
  g_free (self);
}

void
queue_add_use (Queue *self, UseKind kind, const Expression *expression)
{
  QueueUse use = { kind, expression };

  g_array_append_val (self->uses, use);
}

const QueueUse *
queue_find_use (const Queue *self, const Expression *expression)
{
  for (guint i = 0; i < self->uses->len; i++)
    if (queue_get_use (self, i)->expression == expression)
      return queue_get_use (self, i);
  return NULL;
}

GHashTable *
queue_collect_reached (const Syntax *syntax, const Queue *self)
{
  GHashTable *reached = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < self->loops->len; i++)
    {
      g_autoptr (GPtrArray) expressions = syntax_list_reached (syntax, self->loops->pdata[i]);

      for (guint j = 0; j < expressions->len; j++)
        g_hash_table_add (reached, expressions->pdata[j]);
    }
  return reached;
}

void
add_once (GPtrArray *array, gconstpointer item)
{
  if (!g_ptr_array_find (array, item, NULL))
    g_ptr_array_add (array, (gpointer) item);
}

const Expression *
queue_use_get_object (const QueueUse *use)
{
  return expression_get_operand (expression_get_operand (use->expression, 0), 0);
}
