/* Edits for two slips of method that are common in searches. Each changes several places. */
#include "programs/edits/kinds.h"
#include "programs/edits/searches.h"

static void
append_change (GArray *changes, const Expression *expression, const char *text)
{
  Change change = change_tokens (expression->from, expression->end, text);

  change.statement = expression->statement;
  g_array_append_val (changes, change);
}

static void
add_changes (EditList *list, const GArray *changes)
{
  if (changes->len <= MOST_CHANGES)
    edit_list_add_several (list, &g_array_index (changes, Change, 0), (int) changes->len);
}

/* The last parameter to which a call of itself adds 1, or NULL. Those before it may be places. */
static const Variable *
find_depth (const Syntax *syntax, const Routine *routine)
{
  g_autoptr (GPtrArray) calls = syntax_list_calls (syntax, routine);

  for (guint i = routine->parameters->len; i > 0; i--)
    {
      const Variable *parameter = routine->parameters->pdata[i - 1];
      guint n_own = 0;
      guint n_deeper = 0;

      for (guint k = 0; k < calls->len; k++)
        {
          const Expression *call = calls->pdata[k];
          const Expression *sum = call_get_argument (call, parameter);

          if (call->statement->routine != routine)
            continue;
          n_own++;
          n_deeper += expression_is (sum, EXPRESSION_BINARY, "+")
                      && expression_get_operand (sum, 0)->variable == parameter
                      && expression_is (expression_get_operand (sum, 1), EXPRESSION_LITERAL, "1");
        }
      if (n_own > 0 && n_deeper == n_own)
        return parameter;
    }
  return NULL;
}

/* The seen of "seen[x] = true" or "seen.insert (x)", or NULL. */
static const Variable *
find_marks (const Expression *expression)
{
  const Expression *set = call_get_object (expression, "insert");

  if (set != NULL && type_is_library (set->type, "set unordered_set"))
    return expression->operands->len == 2 ? set->variable : NULL;
  return is_mark (expression) ? expression_get_root (expression_get_operand (expression, 0)) : NULL;
}

/* Flags become numbers, and a set becomes a map. */
static void
change_type_of_marks (EditList *list, const Variable *marks, GArray *changes)
{
  const Code *code = list->syntax->code;
  int flag = code_find (code, marks->type_from, marks->type_end, "bool");
  int set = code_find (code, marks->type_from, marks->type_end, marks->type->name);
  Change change = change_tokens (flag, flag + 1, "int");

  if (type_is_library (marks->type, "set unordered_set") && set < marks->type_end)
    {
      const char *map = g_str_equal (marks->type->name, "set") ? "map" : "unordered_map";
      const char *state = spell_tokens (list, set + 1, marks->type_end - 1);

      change =
        change_tokens (set, marks->type_end, edit_list_format (list, "%s%s, int>", map, state));
    }
  if (change.from < marks->type_end)
    g_array_append_val (changes, change);
}

/* The tests of @marks come first, since the first change gives the line. */
static void
change_tests_of_marks (EditList *list, const Routine *routine, const Variable *marks,
                       const char *depth, GArray *changes)
{
  for (guint i = 0; i < routine->expressions->len; i++)
    {
      const Expression *name = routine->expressions->pdata[i];

      if (name->variable != marks || !expression_is_in_condition (name))
        continue;

      const Expression *test = expression_get_access (name);
      const char *mark = spell (list, test);
      const Expression *call = test->parent;

      if (call != NULL && call_get_object (call, "count") == name && call->operands->len == 2)
        {
          test = call;
          mark = edit_list_format (list, "%s[%s]", marks->name,
                                   spell (list, expression_get_operand (test, 1)));
        }
      append_change (changes, test,
                     edit_list_format (list, "(%s && %s <= %s)", spell (list, test), mark, depth));
    }
}

/* FALSE if the routine does anything else to them, such as to undo one. */
static gboolean
change_settings_of_marks (EditList *list, const Routine *routine, const Variable *marks,
                          const char *depth, GArray *changes)
{
  for (guint i = 0; i < routine->expressions->len; i++)
    {
      const Expression *name = routine->expressions->pdata[i];

      if (name->variable != marks)
        continue;

      const Expression *access = expression_get_access (name);
      const Expression *change = expression_find_change (access);

      if (access->parent != NULL && find_marks (access->parent) == marks && change == NULL)
        {
          const char *state = spell (list, expression_get_operand (access->parent, 1));

          append_change (changes, access->parent,
                         edit_list_format (list, "%s[%s] = %s", marks->name, state, depth));
        }
      if (change == NULL)
        continue;

      const Expression *value = expression_get_operand (change, 1);

      if (!is_mark (change) || !expression_is (value, EXPRESSION_LITERAL, "1 true"))
        return FALSE;
      append_change (changes, value, depth);
    }
  return TRUE;
}

/* A recursion looks for a shortest way, and never comes back to a state that it has marked. So a
 * long way to a state shuts out a shorter one. The edit makes the mark hold the depth. */
void
mark_with_depth (EditList *list, const Expression *expression)
{
  const Variable *marks = find_marks (expression);

  if (marks == NULL || expression->statement == NULL)
    return;

  const Routine *routine = expression->statement->routine;
  const Variable *parameter = find_depth (list->syntax, routine);

  if (parameter == NULL)
    return;

  /* A mark of 0 means that there is none. */
  const char *depth = edit_list_format (list, "%s + 1", parameter->name);
  g_autoptr (GArray) changes = g_array_new (FALSE, FALSE, sizeof (Change));

  change_tests_of_marks (list, routine, marks, depth, changes);
  if (changes->len == 0 || !change_settings_of_marks (list, routine, marks, depth, changes))
    return;
  change_type_of_marks (list, marks, changes);
  add_changes (list, changes);
}

/* Whether it is "text.find (word)" or "text.find (word, 0)". */
static gboolean
finds_first_match (const Expression *call)
{
  const Expression *text = call_get_object (call, "find");

  if (text == NULL || !type_is_library (text->type, "string") || call->operands->len < 2)
    return FALSE;
  return call->operands->len == 2
         || expression_is (expression_get_operand (call, 2), EXPRESSION_LITERAL, "0");
}

/* If @loop makes @text as a copy, and changes that, the matches must be sought in the original. */
static const Expression *
find_original (const Statement *loop, const Expression *text)
{
  const Variable *copy = text->kind == EXPRESSION_NAME ? text->variable : NULL;

  if (copy == NULL)
    return text;
  if (statement_holds (loop->body, copy->at) && copy->value != NULL)
    return copy->value;

  g_autoptr (GPtrArray) expressions = statement_list_expressions (loop->body);

  for (guint i = 0; i < expressions->len; i++)
    {
      const Expression *store = expressions->pdata[i];

      if (store->from < text->from && expression_is (store, EXPRESSION_ASSIGNMENT, "=")
          && expression_get_operand (store, 0)->variable == copy)
        return expression_get_operand (store, 1);
    }
  return text;
}

/* A loop over the rules uses each only where it first matches. Its body becomes a loop over all the
 * matches. */
void
use_every_match (EditList *list, const Statement *statement)
{
  if (statement->kind != STATEMENT_FOR && statement->kind != STATEMENT_RANGE_FOR)
    return;

  g_autoptr (GPtrArray) expressions = statement_list_expressions (statement);
  g_autoptr (GArray) changes = g_array_new (FALSE, FALSE, sizeof (Change));
  const Expression *first = NULL;

  for (guint i = 0; i < expressions->len; i++)
    {
      const Expression *call = expressions->pdata[i];

      if (!finds_first_match (call) || !statement_holds (statement->body, call->from))
        continue;
      if (first == NULL && expression_find_loop (call) == statement)
        first = call;
      if (first != NULL)
        append_change (changes, call, "match_at");
    }
  if (first == NULL)
    return;

  const char *text = spell (list, find_original (statement, call_get_object (first, "find")));
  const char *word = spell (list, expression_get_operand (first, 1));
  int bracket = statement->body->from - 1;
  const char *head = edit_list_format (list,
                                       ") for (size_t match_at = %s.find(%s); "
                                       "match_at != std::string::npos; "
                                       "match_at = %s.find(%s, match_at + 1))",
                                       text, word, text, word);

  g_array_append_vals (changes, (Change[]){ change_tokens (bracket, bracket + 1, head) }, 1);
  add_changes (list, changes);
}
