/* Most of this file finds the site of a change: the nearest piece of code around it that a running
 * program can choose a copy of. Array bounds and constants have none, since the compiler must know
 * them. */
#include "programs/edits/edit.h"

#include "programs/edits/kinds.h"
#include "programs/edits/writing.h"

/* Every edit copies its site, so a long one costs too much to build. */
#define LONGEST_SITE 200
/* A longer list of first values is data, and not a table of directions. */
#define LONGEST_TABLE 80

EditList *
edit_list_new (const Syntax *syntax, Clues clues)
{
  EditList *list = g_new0 (EditList, 1);

  list->syntax = syntax;
  list->clues = clues;
  list->edits = g_array_new (FALSE, FALSE, sizeof (Edit));
  list->texts = g_string_chunk_new (4096);
  list->seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  return list;
}

void
edit_list_free (EditList *list)
{
  g_array_unref (list->edits);
  g_string_chunk_free (list->texts);
  g_hash_table_unref (list->seen);
  g_free (list);
}

const char *
edit_list_format (EditList *list, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);

  g_autofree char *text = g_strdup_vprintf (format, arguments);

  va_end (arguments);
  return g_string_chunk_insert_const (list->texts, text);
}

const char *
spell_tokens (EditList *list, int from, int end)
{
  g_autofree char *text = code_join (list->syntax->code, from, end);

  return g_string_chunk_insert_const (list->texts, text);
}

const char *
spell (EditList *list, const Expression *expression)
{
  return spell_tokens (list, expression->from, expression->end);
}

const char *
spell_statement (EditList *list, const Statement *statement)
{
  return spell_tokens (list, statement->from, statement->end);
}

gboolean
asks_own_function (const Expression *expression)
{
  for (guint i = 0; i < expression->operands->len; i++)
    if (asks_own_function (expression->operands->pdata[i]))
      return TRUE;
  return expression->kind == EXPRESSION_CALL && expression->callee != NULL;
}

const Variable *
loop_get_counter (const Statement *loop)
{
  const Expression *step = loop->step;

  if (!expression_is (step, EXPRESSION_POSTFIX, "++ --")
      && !expression_is (step, EXPRESSION_PREFIX, "++ --"))
    return NULL;
  if (!expression_is (loop->condition, EXPRESSION_BINARY, "< <= > >="))
    return NULL;

  const Variable *counter = expression_get_operand (step, 0)->variable;

  if (counter == NULL || counter->type->kind != TYPE_INTEGER)
    return NULL;
  return expression_get_operand (loop->condition, 0)->variable == counter ? counter : NULL;
}

const Statement *
statement_get_neighbor (const Statement *statement, int offset)
{
  const GPtrArray *siblings = statement_get_block (statement)->children;

  for (int i = MAX (-offset, 0); i + MAX (offset, 0) < (int) siblings->len; i++)
    if (siblings->pdata[i] == statement)
      return siblings->pdata[i + offset];
  return NULL;
}

const Statement *
statement_get_last (const Statement *statement)
{
  const GPtrArray *children = statement->children;

  return children->len > 0 ? children->pdata[children->len - 1] : statement;
}

gboolean
statement_has_word (const Code *code, const Statement *statement, const char *words)
{
  for (int at = statement->from; at < statement->end; at++)
    if (code_is_any (code, at, words))
      return TRUE;
  return FALSE;
}

gboolean
is_passed_by_value (const Expression *argument)
{
  const Expression *call = argument->parent;

  if (call->callee == NULL)
    return call_is_named (call, "printf make_pair min max")
           || call_get_object (call, "push push_back emplace substr") != NULL
           || call->type->kind == TYPE_STRUCTURE;
  for (guint i = 0; i < call->callee->parameters->len; i++)
    {
      const Variable *parameter = call->callee->parameters->pdata[i];

      if (call_get_argument (call, parameter) == argument)
        return !parameter->reference;
    }
  return FALSE;
}

gboolean
is_input_target (const Expression *expression)
{
  const Expression *change = expression_find_change (expression);

  if (change == NULL)
    return FALSE;
  return expression_is (change, EXPRESSION_BINARY, ">>") || call_is_named (change, "scanf");
}

gboolean
is_read_into (const Syntax *syntax, const Variable *variable)
{
  for (guint i = 0; i < syntax->expressions->len; i++)
    {
      const Expression *target = syntax->expressions->pdata[i];

      if (expression_get_variable (target) == variable && is_input_target (target))
        return TRUE;
    }
  return FALSE;
}

/* Whether it is the first clause in the head of an if or a loop. */
static gboolean
is_clause (const Statement *statement)
{
  return statement->parent != NULL && statement->parent->start == statement;
}

static Site
find_statement_site (const Statement *statement, SiteForm form)
{
  if (statement->routine == NULL || statement->routine->is_constexpr)
    return (Site){ SITE_NONE };
  if (statement->parent == NULL || is_clause (statement))
    return (Site){ SITE_NONE };
  if (statement->kind == STATEMENT_LABEL || statement->kind == STATEMENT_OTHER)
    return (Site){ SITE_NONE };
  if (statement->kind == STATEMENT_DECLARATION
      && (form == SITE_STATEMENT || !statement_is_in_block (statement)))
    return (Site){ SITE_NONE };
  return (Site){ form, statement->from, statement->end };
}

/* Whether @value is the first value of a variable, and may be worked out while the program runs. */
static gboolean
is_changeable_value (const Syntax *syntax, const Expression *value)
{
  for (guint i = 0; i < syntax->variables->len; i++)
    {
      const Variable *variable = syntax->variables->pdata[i];

      if (variable->value != value)
        continue;

      gboolean is_table = variable->type->kind == TYPE_ARRAY;
      gboolean is_automatic = variable->kind == VARIABLE_LOCAL && !variable->is_static;

      if (variable->reference || variable->kind == VARIABLE_PARAMETER)
        return FALSE;
      if (code_find (syntax->code, variable->type_from, variable->type_end, "constexpr")
          < variable->type_end)
        return FALSE;
      if (is_table && value->end - value->from > LONGEST_TABLE)
        return FALSE;
      if (variable->constant && !is_table && expression_is_constant (value))
        return FALSE;
      return is_automatic || syntax->is_cpp;
    }
  return FALSE;
}

/* In a declaration, the site is the largest number around @expression. */
static Site
find_value_site (const Expression *expression)
{
  Site site = { SITE_NONE };

  for (; expression != NULL; expression = expression->parent)
    if (type_is_number (expression->type) && expression->kind != EXPRESSION_LIST)
      site = (Site){ SITE_VALUE, expression->from, expression->end };
  return site;
}

static Site
find_expression_site (const Syntax *syntax, const Expression *expression)
{
  const Statement *statement = expression->statement;
  const Expression *whole = expression;

  while (whole->parent != NULL)
    whole = whole->parent;
  if (whole->kind == EXPRESSION_OTHER || code_is (syntax->code, whole->from, "new"))
    return (Site){ SITE_NONE };
  /* A macro for loops often gives "int (i) = 0", which looks like an assignment to a cast. */
  if (statement != NULL && whole->from == statement->from
      && code_is_any (syntax->code, whole->from, "int long short unsigned auto register"))
    return (Site){ SITE_NONE };
  if (statement != NULL && (statement->routine == NULL || statement->routine->is_constexpr))
    return (Site){ SITE_NONE };
  if (statement == NULL || statement->kind == STATEMENT_DECLARATION)
    return is_changeable_value (syntax, whole) ? find_value_site (expression) : (Site){ SITE_NONE };
  if (whole == statement->condition && statement->kind == STATEMENT_SWITCH)
    return find_value_site (expression);
  if (whole == statement->condition)
    return (Site){ SITE_CONDITION, whole->from, whole->end };
  if (whole == statement->step || (whole == statement->value && is_clause (statement)))
    return (Site){ SITE_EFFECT, whole->from, whole->end };
  if (whole == statement->value && statement->kind != STATEMENT_RANGE_FOR)
    return find_statement_site (statement, SITE_STATEMENT);
  return (Site){ SITE_NONE };
}

Change
change_tokens (int from, int end, const char *text)
{
  return (Change){ from, end, text, { SITE_NONE, from, end } };
}

Change
change_expression (EditList *list, const Expression *expression, const char *text)
{
  Site site = find_expression_site (list->syntax, expression);

  return (Change){ expression->from, expression->end, text, site, expression->statement };
}

Change
change_sign (EditList *list, const Expression *expression, const char *text)
{
  Change change = change_expression (list, expression, text);

  change.from = expression->at;
  change.end = expression->at + 1;
  return change;
}

static Change
change_at_statement (const Statement *statement, SiteForm form, const char *text)
{
  Site site = find_statement_site (statement, form);

  return (Change){ statement->from, statement->end, text, site, statement };
}

Change
change_statement (const Statement *statement, const char *text)
{
  if (*text == '\0' && !statement_is_in_block (statement))
    text = ";";
  return change_at_statement (statement, SITE_STATEMENT, text);
}

Change
change_before (const Statement *statement, const char *text)
{
  return change_at_statement (statement, SITE_BEFORE, text);
}

Change
change_after (const Statement *statement, const char *text)
{
  return change_at_statement (statement, SITE_AFTER, text);
}

static gboolean
can_be_switched (const Change *change)
{
  if (change->site.form == SITE_NONE)
    return FALSE;
  return change_is_insertion (change) || change->site.end - change->site.from <= LONGEST_SITE;
}

/* Two edits with the same key give the same program. */
static char *
make_key (const EditList *list, const Edit *edit)
{
  GString *key = g_string_new (NULL);

  for (int i = 0; i < edit->n_changes; i++)
    {
      const Change *change = &edit->changes[i];
      g_autofree char *copy = write_site (list->syntax->code, change);

      g_string_append_printf (key, "%d %d %s\n", change->site.form, change->site.from, copy);
    }
  return g_string_free (key, FALSE);
}

void
edit_list_add_several (EditList *list, const Change *changes, int count)
{
  int place = changes[0].site.form == SITE_AFTER ? changes[0].end - 1 : changes[0].from;
  Edit edit = { list->kind, code_at (list->syntax->code, place)->line, count };

  for (int i = 0; i < count; i++)
    {
      if (!list->kind->needs_build && !can_be_switched (&changes[i]))
        return;
      edit.changes[i] = changes[i];
    }

  gboolean is_new = g_hash_table_add (list->seen, make_key (list, &edit));

  if (is_new)
    g_array_append_val (list->edits, edit);
}

static const char *
spell_space_before (const Code *code, int at)
{
  return code_at (code, at - 1)->end < code_at (code, at)->start ? " " : "";
}

/* With the spaces that the student has at its two ends. */
static const char *
spell_between (EditList *list, int from, int end)
{
  const Code *code = list->syntax->code;

  if (from == end)
    return " ";
  return edit_list_format (list, "%s%s%s", spell_space_before (code, from),
                           spell_tokens (list, from, end), spell_space_before (code, end));
}

void
edit_list_add_joined (EditList *list, const Change *changes, int count)
{
  Change joined[MOST_CHANGES] = { changes[0] };
  int n_joined = 1;

  for (int i = 1; i < count; i++)
    {
      Change *last = &joined[n_joined - 1];

      if (changes[i].from < last->end)
        return;
      if (changes[i].site.from == last->site.from)
        {
          const char *between = spell_between (list, last->end, changes[i].from);

          last->text = edit_list_format (list, "%s%s%s", last->text, between, changes[i].text);
          last->end = changes[i].end;
        }
      else if (n_joined < MOST_CHANGES)
        joined[n_joined++] = changes[i];
      else
        return;
    }
  edit_list_add_several (list, joined, n_joined);
}

void
edit_list_add (EditList *list, Change change)
{
  edit_list_add_several (list, &change, 1);
}

void
edit_list_replace (EditList *list, const Expression *expression, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);

  g_autofree char *text = g_strdup_vprintf (format, arguments);

  va_end (arguments);
  edit_list_add (list, change_expression (list, expression, edit_list_format (list, "%s", text)));
}
