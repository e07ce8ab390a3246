/* Checking "where", "distinct" and "one" during a walk.
 *
 * The last two look at tuples. A rule on single values has one tuple in each repetition, and a rule
 * on a row has a tuple of one for each place.
 */
#include "judges/problem/language/walk.h"

/* Hashing a tuple takes about as long as walking so many values. */
#define TUPLE_WORK 4

static ValueRow
get_row (const Walk *walk, const Item *item)
{
  return values_get_row (walk->values, item, walk->case_index, walk->repetition);
}

static guint
count_tuples (const Walk *walk, const Rule *rule)
{
  return get_row (walk, rule->items->pdata[0]).length;
}

static gint64
get_member (const Walk *walk, const Rule *rule, guint tuple, guint member)
{
  const Item *item = rule->items->pdata[member];

  return *values_at (walk->values, item, get_row (walk, item).start + tuple);
}

static GBytes *
get_tuple (const Walk *walk, const Rule *rule, guint tuple)
{
  gint64 *members = g_new (gint64, rule->items->len);

  for (guint i = 0; i < rule->items->len; i++)
    members[i] = get_member (walk, rule, tuple, i);
  return g_bytes_new_take (members, rule->items->len * sizeof (gint64));
}

/* g_bytes_hash() gives many pairs of small numbers the same hash. */
static guint
hash_tuple (gconstpointer tuple)
{
  gsize size = 0;
  const gint64 *members = g_bytes_get_data ((GBytes *) tuple, &size);
  guint64 hash = 0;

  for (gsize i = 0; i < size / sizeof (gint64); i++)
    hash = (hash + (guint64) members[i]) * G_GUINT64_CONSTANT (0x9E3779B97F4A7C15);
  return (guint) (hash >> 32);
}

static guint
count_matches (const Walk *walk, const Rule *rule)
{
  const gint64 *targets = walk->rules[rule->index].targets;
  guint n_tuples = count_tuples (walk, rule);
  guint n_matches = 0;

  for (guint tuple = 0; tuple < n_tuples; tuple++)
    {
      gboolean matches = TRUE;

      for (guint i = 0; i < rule->items->len; i++)
        matches &= get_member (walk, rule, tuple, i) == targets[i];
      n_matches += matches;
    }
  return n_matches;
}

static void
forget_tuples (Walk *walk, const Rule *rule, guint count)
{
  for (guint i = 0; i < count; i++)
    {
      g_autoptr (GBytes) tuple = get_tuple (walk, rule, i);

      g_hash_table_remove (walk->rules[rule->index].seen, tuple);
    }
}

/* Adds all of the repetition's tuples, or none if one of them was seen before. */
static gboolean
remember_tuples (Walk *walk, const Rule *rule)
{
  guint n_tuples = count_tuples (walk, rule);

  for (guint i = 0; i < n_tuples; i++)
    {
      gboolean is_new = g_hash_table_add (walk->rules[rule->index].seen, get_tuple (walk, rule, i));

      if (!is_new)
        {
          forget_tuples (walk, rule, i);
          return FALSE;
        }
    }
  return TRUE;
}

static gboolean
apply_rule (Walk *walk, const Rule *rule)
{
  RuleState *state = &walk->rules[rule->index];
  gint64 holds = FALSE;

  if (rule->kind == RULE_WHERE)
    {
      if (!walk_evaluate (walk, rule->condition, &holds))
        return FALSE;
    }
  else if (rule->kind == RULE_DISTINCT)
    {
      walk->work += (guint64) TUPLE_WORK * count_tuples (walk, rule) * rule->items->len;
      holds = remember_tuples (walk, rule);
    }
  else
    {
      guint n_matches = state->n_matches + count_matches (walk, rule);

      walk->work += (guint64) count_tuples (walk, rule) * rule->items->len;
      holds = n_matches <= 1;
      if (holds)
        state->n_matches = n_matches;
    }
  if (!holds)
    return walk_fail (walk, FAULT_RULE, rule->span);
  return TRUE;
}

static void
take_back_rule (Walk *walk, const Rule *rule)
{
  if (rule->kind == RULE_DISTINCT)
    forget_tuples (walk, rule, count_tuples (walk, rule));
  if (rule->kind == RULE_ONE)
    walk->rules[rule->index].n_matches -= count_matches (walk, rule);
}

gboolean
rules_check_repetition (Walk *walk)
{
  const GPtrArray *rules = walk->line->rules;

  for (guint i = 0; i < rules->len; i++)
    {
      gboolean holds = apply_rule (walk, rules->pdata[i]);

      if (holds)
        continue;
      for (guint earlier = 0; earlier < i; earlier++)
        take_back_rule (walk, rules->pdata[earlier]);
      return FALSE;
    }
  return TRUE;
}

gboolean
rules_check_line (Walk *walk)
{
  for (guint i = 0; i < walk->line->rules->len; i++)
    {
      const Rule *rule = walk->line->rules->pdata[i];

      if (rule->kind == RULE_ONE && walk->rules[i].n_matches == 0)
        return walk_fail (walk, FAULT_RULE, rule->span);
    }
  return TRUE;
}

gboolean
rules_begin (Walk *walk)
{
  walk->rules = g_new0 (RuleState, walk->line->rules->len);
  for (guint i = 0; i < walk->line->rules->len; i++)
    {
      const Rule *rule = walk->line->rules->pdata[i];
      RuleState *state = &walk->rules[i];

      if (rule->kind == RULE_DISTINCT)
        state->seen =
          g_hash_table_new_full (hash_tuple, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
      state->targets = g_new0 (gint64, rule->targets->len);
      for (guint member = 0; member < rule->targets->len; member++)
        {
          gint64 number = 0;

          if (!walk_evaluate (walk, rule->targets->pdata[member], &number))
            return FALSE;
          state->targets[member] = item_from_number (rule->items->pdata[member], number);
        }
    }
  return TRUE;
}

void
rules_end (Walk *walk)
{
  for (guint i = 0; i < walk->line->rules->len; i++)
    {
      g_clear_pointer (&walk->rules[i].seen, g_hash_table_unref);
      g_free (walk->rules[i].targets);
    }
  g_clear_pointer (&walk->rules, g_free);
}
