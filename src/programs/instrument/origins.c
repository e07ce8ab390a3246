/* Origins spread through assignments, first values, and the parameters and results of helpers,
 * until nothing new is learned. The order in which the program runs does not count: a variable
 * keeps the first origin that it is given anywhere.
 *
 * Adding to a value keeps its origin, so x + dx[i] comes from x. Using it as an index does not, so
 * dx[i] does not come from i. */
#include "programs/instrument/origins.h"

#include "programs/instrument/counters.h"
#include "programs/instrument/steps.h"

#define MOST_PASSES 6

struct Origins
{
  const Syntax *syntax;
  const Subject *subject;
  GHashTable *all;   /* owns each Origin, by its part and its code */
  GHashTable *known; /* from the key of a variable, or of a field of one, to its Origin */
};

static void
origin_free (gpointer origin)
{
  g_free (((Origin *) origin)->code);
  g_free (origin);
}

/* Takes the code of @wanted. */
static Origin *
intern (Origins *self, Origin wanted)
{
  g_autofree char *key = g_strdup_printf ("%d %s", wanted.part, wanted.code);
  Origin *origin = g_hash_table_lookup (self->all, key);

  if (origin != NULL)
    {
      g_free (wanted.code);
      return origin;
    }
  origin = g_memdup2 (&wanted, sizeof wanted);
  g_hash_table_insert (self->all, g_steal_pointer (&key), origin);
  return origin;
}

/* The origin whose code is that of @whole, between @before and @after. */
static Origin *
narrow (Origins *self, const Origin *whole, const char *before, const char *after)
{
  if (whole == NULL)
    return NULL;

  char *code = g_strconcat (before, whole->code, after, NULL);

  return intern (self, (Origin){ code, whole->part, whole->root, whole->divisor, whole });
}

/* The ".x" of a member, or the "[1]" of a constant index; otherwise NULL. */
static char *
spell_selector (const Expression *expression)
{
  if (expression->kind == EXPRESSION_MEMBER)
    {
      gboolean through_pointer = expression_get_operand (expression, 0)->type->kind == TYPE_POINTER;

      return g_strconcat (through_pointer ? "->" : ".", expression->text, NULL);
    }
  if (expression->kind == EXPRESSION_INDEX
      && expression_get_operand (expression, 1)->kind == EXPRESSION_LITERAL)
    return g_strdup_printf ("[%s]", expression_get_operand (expression, 1)->text);
  return NULL;
}

static char *
make_variable_key (const Variable *variable)
{
  return g_strdup_printf ("%d", variable->at);
}

static char *
make_result_key (const Routine *routine)
{
  return g_strdup_printf ("result %d", routine->open);
}

/* For a variable, what a helper returns, or a field of one of these; otherwise NULL. */
static char *
make_key (const Expression *expression)
{
  expression = expression_strip (expression);
  if (expression->kind == EXPRESSION_NAME && expression->variable != NULL)
    return make_variable_key (expression->variable);
  if (expression->kind == EXPRESSION_CALL && expression->callee != NULL)
    return make_result_key (expression->callee);

  g_autofree char *selector = spell_selector (expression);
  g_autofree char *whole =
    selector != NULL ? make_key (expression_get_operand (expression, 0)) : NULL;

  return whole != NULL ? g_strconcat (whole, selector, NULL) : NULL;
}

/* The item of a queue: "q.front ()", "q[head]", or the "q[tail]" that is made from it. */
static Origin *
find_item (Origins *self, const Expression *expression)
{
  const Queue *queue = self->subject->queue;
  const QueueUse *use = queue != NULL ? queue_find_use (queue, expression) : NULL;

  if (use != NULL && use->kind == USE_LOOK)
    return intern (self, (Origin){ g_strdup ("stw_item"), use->part });
  if (queue == NULL || queue->is_from_library || expression->kind != EXPRESSION_INDEX
      || !g_ptr_array_find (queue->variables, expression_get_variable (expression), NULL))
    return NULL;

  const Expression *array = expression_get_operand (expression, 0);
  const Variable *counter = counter_find (expression_get_operand (expression, 1), queue->head);

  if (counter != queue->head && counter != queue->tail)
    return NULL;

  g_autofree char *name = syntax_spell (self->syntax, array);
  char *code = g_strdup_printf ("%s[stw_slot+%d]", name, use != NULL ? use->part : 0);

  return intern (self, (Origin){ code, .root = expression_get_root (array) });
}

static Origin *find (Origins *self, const Expression *expression);

static Origin *
find_in_sum (Origins *self, const Expression *sum)
{
  const Expression *step = expression_get_operand (sum, 1);
  Origin *origin = find (self, expression_get_operand (sum, 0));
  Origin *right = find (self, step);

  if (origin != NULL && is_fixed_direction (self->subject->routine, step))
    {
      origin->takes_steps = TRUE;
      return origin;
    }
  if (origin != NULL && right != NULL)
    return NULL;
  if (right != NULL && g_str_equal (sum->text, "+"))
    {
      origin = right;
      step = expression_get_operand (sum, 0);
    }
  if (origin != NULL && is_small_step (self->syntax, step))
    {
      origin->takes_steps = TRUE;
      origin->uses_table |= reads_table (self->syntax, step);
    }
  return origin;
}

static Origin *
unpack_cell (Origins *self, const Origin *number, Packing packing, const char *sign)
{
  /* The program may not have read its width yet. */
  g_autofree char *width = syntax_spell (self->syntax, expression_strip (packing.width));
  g_autofree char *after = g_strdup_printf ("-%d)%s((%s)?(%s):1)+%d)", packing.first_number, sign,
                                            width, width, packing.first_row);
  Origin *origin = narrow (self, number, "((", after);

  if (origin != NULL)
    origin->divisor = width_get_variable (packing.width);
  return origin;
}

static gboolean
is_one_with (const Expression *sum, const char *sign)
{
  return expression_is (sum, EXPRESSION_BINARY, sign)
         && expression_is (expression_get_operand (sum, 1), EXPRESSION_LITERAL, "1");
}

/* In "x = cell / m + 1" the 1 is no step. The rows count from it. */
static gboolean
counts_from_one (const Expression *division)
{
  const Expression *sum = division->parent;

  if (!is_one_with (sum, "+") || expression_get_operand (sum, 0) != division)
    return FALSE;
  return sum->parent == NULL || sum->parent->kind == EXPRESSION_ASSIGNMENT
         || is_one_with (expression_strip (expression_get_operand (division, 0)), "-");
}

/* "cell / m" and "cell % m" unpack a cell that is kept as one number, and so does "(cell - 1) / m".
 * After any other sum, % only wraps. */
static Origin *
find_in_division (Origins *self, const Expression *division)
{
  const Expression *left = expression_strip (expression_get_operand (division, 0));
  Packing packing = { expression_strip (expression_get_operand (division, 1)),
                      .first_row = counts_from_one (division) };

  if (is_one_with (left, "-") && expression_get_operand (left, 0)->kind != EXPRESSION_BINARY)
    {
      packing.first_number = 1;
      left = expression_get_operand (left, 0);
    }

  Origin *whole = find (self, left);

  if (left->kind == EXPRESSION_BINARY)
    return g_str_equal (division->text, "%") ? whole : NULL;
  if (whole == NULL || !is_width (packing.width))
    return NULL;
  if (whole->unpacked_by.width == NULL)
    whole->unpacked_by = packing;
  return unpack_cell (self, whole, packing, division->text);
}

/* "cell >> 16" and "cell & 0xffff" unpack a cell too. */
static Origin *
find_in_bits (Origins *self, const Expression *bits)
{
  const Expression *left = expression_strip (expression_get_operand (bits, 0));
  const Expression *right = expression_get_operand (bits, 1);

  if (right->kind != EXPRESSION_LITERAL || expression_is (left, EXPRESSION_BINARY, "+ -"))
    return NULL;

  g_autofree char *after = g_strdup_printf (")%s%s)", bits->text, right->text);

  return narrow (self, find (self, left), "((", after);
}

/* Its code is as in "get<0> (…)". */
static Origin *
narrow_tuple (Origins *self, const Origin *whole, const char *index)
{
  g_autofree char *before = g_strdup_printf ("std::get<%s>(", index);

  return narrow (self, whole, before, ")");
}

static Origin *
find (Origins *self, const Expression *expression)
{
  expression = expression_strip (expression);

  const Expression *first = expression_get_operand (expression, 0);
  g_autofree char *key = make_key (expression);
  g_autofree char *selector = spell_selector (expression);
  Origin *origin = find_item (self, expression);

  if (origin == NULL && key != NULL)
    origin = g_hash_table_lookup (self->known, key);
  if (origin != NULL || first == NULL)
    return origin;
  if (selector != NULL)
    return narrow (self, find (self, first), "", selector);
  if (expression_is (expression, EXPRESSION_BINARY, "+ -")
      || expression_is (expression, EXPRESSION_ASSIGNMENT, "+= -="))
    return find_in_sum (self, expression);
  if (expression_is (expression, EXPRESSION_BINARY, "/ %"))
    return find_in_division (self, expression);
  if (expression_is (expression, EXPRESSION_BINARY, ">> &"))
    return find_in_bits (self, expression);
  if (expression->kind == EXPRESSION_CONDITIONAL)
    {
      origin = find (self, expression_get_operand (expression, 1));
      return origin != NULL ? origin : find (self, expression_get_operand (expression, 2));
    }
  if (call_is_named (expression, "get") && expression->operands->len == 2)
    return narrow_tuple (self, find (self, expression_get_operand (expression, 1)),
                         code_text (self->syntax->code, first->at + 2));
  if (expression_is (expression, EXPRESSION_ASSIGNMENT, "=")
      || (call_is_named (expression, "move") && expression->operands->len == 2))
    return find (self, expression_get_operand (expression, 1));
  if (expression->kind != EXPRESSION_POSTFIX
      && !expression_is (expression, EXPRESSION_PREFIX, "++ --"))
    return NULL;
  origin = find (self, first);
  if (origin != NULL)
    origin->takes_steps = TRUE;
  return origin;
}

/* The ".x" of the field of a struct or a pair that has this index; otherwise NULL. */
static char *
spell_field (const DataType *type, guint index)
{
  if (type->structure != NULL && index < type->structure->fields->len)
    return g_strconcat (".", ((const Variable *) type->structure->fields->pdata[index])->name,
                        NULL);
  if (type_is_library (type, "pair") && index < 2)
    return g_strdup (index == 0 ? ".first" : ".second");
  return NULL;
}

static void
learn (Origins *self, const char *key, Origin *origin)
{
  if (key != NULL && origin != NULL && !g_hash_table_contains (self->known, key))
    g_hash_table_insert (self->known, g_strdup (key), origin);
}

/* The origin of a field of @value: that of an item of "{ nx, ny }" or "Spot (nx, ny)", or what is
 * known of the field of a variable. */
static Origin *
find_in_field (Origins *self, const Expression *value, guint index, const char *field)
{
  g_autofree char *whole = make_key (value);
  g_autofree char *key = whole != NULL ? g_strconcat (whole, field, NULL) : NULL;
  const Expression *item = NULL;

  if (key != NULL)
    return g_hash_table_lookup (self->known, key);
  if (value->kind == EXPRESSION_LIST)
    item = expression_get_operand (value, index);
  else if (value->kind == EXPRESSION_CALL && call_get_object (value, "front top back") == NULL)
    item = expression_get_operand (value, index + 1);
  return item != NULL ? find (self, item) : NULL;
}

/* The variable or the field with @key, which may be NULL, is given @value. */
static void
assign (Origins *self, const char *key, const DataType *type, const Expression *value)
{
  if (key == NULL || value == NULL)
    return;
  value = expression_strip (value);
  if (value->kind == EXPRESSION_LIST && value->operands->len == 1)
    value = expression_get_operand (value, 0);
  learn (self, key, find (self, value));
  for (guint i = 0;; i++)
    {
      g_autofree char *field = spell_field (type, i);

      if (field == NULL)
        return;

      g_autofree char *field_key = g_strconcat (key, field, NULL);

      learn (self, field_key, find_in_field (self, value, i, field));
    }
}

/* One of the names in "auto [x, y] = value" or "tie (x, y) = value". */
static void
unpack (Origins *self, const char *key, const Expression *value, guint index)
{
  g_autofree char *field = spell_field (value->type, index);
  g_autofree char *number = g_strdup_printf ("%u", index);
  const Origin *whole = find (self, value);

  if (field != NULL)
    learn (self, key, narrow (self, whole, "", field));
  else if (type_is_library (value->type, "tuple array"))
    learn (self, key, narrow_tuple (self, whole, number));
}

static void
follow_assignment (Origins *self, const Expression *assignment)
{
  const Expression *target = expression_get_operand (assignment, 0);
  const Expression *value = expression_get_operand (assignment, 1);
  g_autofree char *key = make_key (target);

  assign (self, key, target->type, value);
  for (guint i = 1; call_is_named (target, "tie") && i < target->operands->len; i++)
    {
      g_autofree char *part_key = make_key (expression_get_operand (target, i));

      unpack (self, part_key, value, i - 1);
    }
}

static void
follow_call (Origins *self, const Expression *call)
{
  for (guint i = 0; i < call->callee->parameters->len; i++)
    {
      const Variable *parameter = call->callee->parameters->pdata[i];
      g_autofree char *key = make_variable_key (parameter);

      assign (self, key, parameter->type, call_get_argument (call, parameter));
    }
}

static void
follow_variable (Origins *self, const Variable *variable)
{
  g_autofree char *key = make_variable_key (variable);

  if (variable->binding == NOWHERE)
    assign (self, key, variable->type, variable->value);
  else if (variable->value != NULL)
    unpack (self, key, variable->value, (guint) variable->binding);
}

static void
follow_return (Origins *self, const Statement *statement)
{
  g_autofree char *key = make_result_key (statement->routine);

  if (statement->routine != self->subject->routine)
    assign (self, key, statement->routine->result, statement->value);
}

static void
spread (Origins *self, const GPtrArray *reached)
{
  for (guint i = 0; i < self->syntax->variables->len; i++)
    follow_variable (self, self->syntax->variables->pdata[i]);
  for (guint i = 0; i < reached->len; i++)
    {
      const Expression *expression = reached->pdata[i];

      if (expression->statement->kind == STATEMENT_RETURN && expression->parent == NULL)
        follow_return (self, expression->statement);
      if (expression_is (expression, EXPRESSION_ASSIGNMENT, "="))
        follow_assignment (self, expression);
      else if (expression->kind == EXPRESSION_CALL && expression->callee != NULL
               && expression->callee != self->subject->routine)
        follow_call (self, expression);
      else
        find (self, expression); /* to note the steps that it takes */
    }
}

Origins *
origins_new (const Syntax *syntax, const Subject *subject)
{
  Origins *self = g_new (Origins, 1);
  g_autoptr (GPtrArray) reached = subject_list_reached (syntax, subject);

  *self = (Origins){ syntax, subject,
                     g_hash_table_new_full (g_str_hash, g_str_equal, g_free, origin_free),
                     g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL) };
  for (guint i = 0; subject->routine != NULL && i < subject->routine->parameters->len; i++)
    {
      const Variable *parameter = subject->routine->parameters->pdata[i];
      g_autofree char *key = make_variable_key (parameter);

      if (parameter->type->kind != TYPE_ARRAY)
        learn (self, key, intern (self, (Origin){ g_strdup (parameter->name), .root = parameter }));
    }
  for (int pass = 0; pass < MOST_PASSES; pass++)
    {
      guint before = g_hash_table_size (self->known);

      spread (self, reached);
      if (g_hash_table_size (self->known) == before)
        break;
    }
  return self;
}

void
origins_free (Origins *self)
{
  g_hash_table_unref (self->known);
  g_hash_table_unref (self->all);
  g_free (self);
}

const Origin *
origins_find (Origins *self, const Expression *expression)
{
  return find (self, expression);
}

const Origin *
origins_unpack (Origins *self, const Origin *number, Packing packing, const char *sign)
{
  return unpack_cell (self, number, packing, sign);
}

gboolean
origin_moves (const Origin *origin)
{
  for (; origin != NULL; origin = origin->whole)
    if (origin->takes_steps)
      return TRUE;
  return FALSE;
}
