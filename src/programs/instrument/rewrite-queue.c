/* The code that records the pushes of the watched queue. runtime/queue.inc tells how the tree comes
 * from it. This file has what both kinds of queue share: each loop of the search reports when it
 * begins, when it begins a round, and when it ends. */
#include "programs/instrument/rewriter-private.h"

static void
mark_loop (Rewriter *self, const Statement *loop)
{
  g_autofree char *round = g_strdup_printf ("stw_begin_round(%d);", loop->line);

  rewriter_add_before (self, loop,
                       "struct stw_search stw_outside "
                       "__attribute__((cleanup(stw_leave_search)))=stw_enter_search();");
  rewriter_add_before (self, loop->body, round);
}

void
queue_write_expansion (Rewriter *self, GString *code, const Routine *routine, int at)
{
  g_autofree char *shared = rewriter_write_shared (self, routine, at);

  g_string_append_printf (code, "if(stw_owes_expansion()){if(STW_DUE){%s}stw_expand();}", shared);
}

static gboolean
can_name (const Rewriter *self, const Variable *variable, const Routine *routine, int at)
{
  return variable == NULL || syntax_sees (self->syntax, variable, routine, at);
}

void
queue_write_place (const Rewriter *self, GString *code, int part, const Routine *routine, int at)
{
  if (self->grid == NULL)
    return;

  const Origin *origins[] = { self->grid->row, self->grid->column };
  const char *const names[] = { "row", "column" };
  g_autofree char *width = grid_plan_write_width (self->grid, self->syntax, routine, at);

  g_string_append (code, width);
  for (gsize i = 0; i < G_N_ELEMENTS (origins); i++)
    {
      gboolean is_known = can_name (self, origins[i]->root, routine, at)
                          && can_name (self, origins[i]->divisor, routine, at);

      if (origins[i]->part == part)
        g_string_append_printf (code, "stw_here.%s=(short)(%s);", names[i],
                                is_known ? origins[i]->code : "STW_NO_PLACE");
    }
}

void
queue_write_context (Rewriter *self, GString *code, const Expression *push, int at)
{
  if (self->level != LOG_EVERYTHING)
    return;
  probes_write_surroundings (&self->probes, code, push);
  probes_write_shared (&self->probes, code, push->statement->routine, at);
}

void
rewrite_queue (Rewriter *self)
{
  const Queue *queue = self->watched->queue;

  for (guint i = 0; i < queue->loops->len; i++)
    mark_loop (self, queue->loops->pdata[i]);
  if (queue->is_from_library)
    rewrite_library_queue (self);
  else
    rewrite_array_queue (self);
}
