/* The value of an expression, at the place where a walk stands. */
#include "judges/problem/language/walk.h"

/* Gives it counted from 0. */
static gboolean
evaluate_index (Walk *walk, const Expr *name, const Expr *expr, guint count, guint *index)
{
  gint64 number = 0;

  if (!walk_evaluate (walk, expr, &number))
    return FALSE;
  if (number < 1 || number > count)
    return walk_fail (walk, FAULT_INDEX, name->span);
  *index = (guint) number - 1;
  return TRUE;
}

static gboolean
evaluate_name (Walk *walk, const Expr *expr, gint64 *number)
{
  const Item *item = expr->item;
  guint n_rows = values_count_rows (walk->values, item, walk->case_index);
  guint repetition = n_rows - 1;
  guint place = 0;

  if (expr->left != NULL && !evaluate_index (walk, expr, expr->left, n_rows, &repetition))
    return FALSE;

  ValueRow row = values_get_row (walk->values, item, walk->case_index, repetition);

  if (expr->right != NULL && !evaluate_index (walk, expr, expr->right, row.length, &place))
    return FALSE;
  *number = item_to_number (item, *values_at (walk->values, item, row.start + place));
  return TRUE;
}

static gboolean
is_defined (ExprKind kind, gint64 left, gint64 right)
{
  if (kind == EXPR_DIVIDE || kind == EXPR_REMAINDER)
    return right != 0;
  if (kind == EXPR_MULTIPLY && right != 0)
    return ABS (left) <= MOST_NUMBER / ABS (right);
  return TRUE;
}

static gint64
calculate (ExprKind kind, gint64 left, gint64 right)
{
  switch (kind)
    {
    case EXPR_NEGATE:
      return -left;
    case EXPR_NOT:
      return !left;
    case EXPR_ABS:
      return ABS (left);
    case EXPR_MIN:
      return MIN (left, right);
    case EXPR_MAX:
      return MAX (left, right);
    case EXPR_MULTIPLY:
      return left * right;
    case EXPR_DIVIDE:
      return left / right;
    case EXPR_REMAINDER:
      return left % right;
    case EXPR_ADD:
      return left + right;
    case EXPR_SUBTRACT:
      return left - right;
    case EXPR_LESS:
      return left < right;
    case EXPR_LESS_OR_EQUAL:
      return left <= right;
    case EXPR_GREATER:
      return left > right;
    case EXPR_GREATER_OR_EQUAL:
      return left >= right;
    case EXPR_EQUAL:
      return left == right;
    case EXPR_NOT_EQUAL:
      return left != right;
    case EXPR_AND:
      return left && right;
    case EXPR_OR:
      return left || right;
    case EXPR_NUMBER:
    case EXPR_NAME:
    default:
      g_return_val_if_reached (0);
    }
}

gboolean
walk_evaluate (Walk *walk, const Expr *expr, gint64 *number)
{
  gint64 left = 0;
  gint64 right = 0;

  walk->work++;
  if (expr->kind == EXPR_NUMBER)
    {
      *number = expr->number;
      return TRUE;
    }
  if (expr->kind == EXPR_NAME)
    return evaluate_name (walk, expr, number);
  if (!walk_evaluate (walk, expr->left, &left))
    return FALSE;

  /* As in C, so that "i==1 || a[i-1]<5" is no fault. */
  gboolean is_decided = (expr->kind == EXPR_AND && !left) || (expr->kind == EXPR_OR && left);

  if (expr->right != NULL && !is_decided && !walk_evaluate (walk, expr->right, &right))
    return FALSE;
  if (!is_defined (expr->kind, left, right))
    return walk_fail (walk, FAULT_ARITHMETIC, expr->span);
  *number = calculate (expr->kind, left, right);
  if (ABS (*number) > MOST_NUMBER)
    return walk_fail (walk, FAULT_ARITHMETIC, expr->span);
  return TRUE;
}
