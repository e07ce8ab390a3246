/* Edits for a variable that is not the one that the student thinks it is: it is shared, or
 * hidden. */
#include "programs/edits/kinds.h"

/* Whether @routine sets @variable before it calls itself, and reads it after that call. A loop
 * around the call reads its counter again. */
static gboolean
is_needed_after_recursion (const Routine *routine, const Variable *variable)
{
  const Expression *first = NULL;
  gboolean has_recursed = FALSE;

  for (guint i = 0; i < routine->expressions->len; i++)
    {
      const Expression *use = routine->expressions->pdata[i];

      if (first != NULL && use->callee == routine)
        {
          has_recursed = TRUE;
          if (statement_holds (first->statement->parent, use->from)
              && first->statement->parent->start == first->statement)
            return TRUE;
        }
      if (use->variable != variable)
        continue;
      if (has_recursed)
        return TRUE;
      if (first == NULL
          && !expression_is (expression_find_change (use), EXPRESSION_ASSIGNMENT, "="))
        return FALSE;
      if (first == NULL)
        first = use;
    }
  return FALSE;
}

/* All the calls of a recursion share one global variable, so the deeper ones overwrite it. */
void
make_local (EditList *list, const Variable *variable)
{
  const GPtrArray *routines = list->syntax->routines;

  if (variable->kind != VARIABLE_GLOBAL || !type_is_number (variable->type))
    return;
  for (guint i = 0; i < routines->len; i++)
    {
      const Routine *routine = routines->pdata[i];

      if (!is_needed_after_recursion (routine, variable))
        continue;

      const char *type = spell_tokens (list, variable->type_from, variable->type_end);
      const char *text = edit_list_format (list, "%s %s;", type, variable->name);

      edit_list_add (list, change_before (routine->body->children->pdata[0], text));
    }
}

static gboolean
hides_a_global (const Syntax *syntax, const Variable *local)
{
  for (guint i = 0; i < syntax->variables->len; i++)
    {
      const Variable *other = syntax->variables->pdata[i];

      if (other->kind == VARIABLE_GLOBAL && g_str_equal (other->name, local->name))
        return TRUE;
    }
  return FALSE;
}

/* main() reads the input into variables of its own, and the search looks at the global ones. With
 * other names they hide nothing. */
void
uncover_globals (EditList *list, const Statement *statement)
{
  Change changes[MOST_CHANGES];
  int count = 0;

  for (guint i = 0; i < statement->variables->len && count < MOST_CHANGES; i++)
    {
      const Variable *local = statement->variables->pdata[i];

      if (!hides_a_global (list->syntax, local) || !is_read_into (list->syntax, local))
        continue;

      const char *name = edit_list_format (list, "unused_%s", local->name);

      changes[count] = change_tokens (local->at, local->at + 1, name);
      changes[count++].statement = statement;
    }
  if (count > 0)
    edit_list_add_several (list, changes, count);
}
