#include "programs/edits/kinds.h"

#include <glib/gi18n.h>

/* More take too long to build and to try. The last kinds of the table are the ones to go short. */
#define MOST_EDITS 1000
#define MOST_WIDE_EDITS 1600

/* Of two edits that do equally well, that of the earlier kind is shown. */
static const EditKind kinds[] = {
  { "fill", N_ ("An array is not filled as it was meant to be"), .at_expression = correct_fill },
  { "undo", N_ ("A change is never undone"), .at_statement = add_undo },
  { "boundary", N_ ("A comparison is wrong at its boundary"), .at_expression = move_boundary,
    .is_often_copied = TRUE },
  { "equals", N_ ("“=” is mixed up with “==”"), .at_expression = exchange_equals },
  { "text", N_ ("A text is not printed as the statement has it"), .at_expression = correct_text,
    .is_of_output = TRUE },
  { "counter", N_ ("A loop uses the counter of another"), .at_statement = use_own_counter },
  { "digit", N_ ("A digit is mixed up with its character"), .at_expression = quote_digit,
    .is_often_copied = TRUE },
  { "operand", N_ ("A condition has a part too many"), .at_expression = drop_operand },
  { "mark", N_ ("A place is not marked"), .at_statement = add_mark },
  { "guard", N_ ("The search comes back to where it has been"), .at_statement = add_guard },
  { "reset", N_ ("Something is not reset between cases"), .at_statement = add_reset,
    .spares_work = TRUE },
  { "leftover", N_ ("What a loop leaves over is not checked"), .at_statement = check_leftover },
  { "smallest", N_ ("One of the smallest numbers is overlooked"),
    .at_statement = add_smallest_case },
  { "condition", N_ ("A condition lacks a part"), .at_statement = add_condition },
  { "separator", N_ ("A space or a line break is not printed"), .at_statement = add_separator,
    .is_of_output = TRUE },
  { "format", N_ ("A number is printed in the wrong format"), .at_expression = copy_format,
    .is_of_output = TRUE },
  { "none", N_ ("Nothing is printed where there is no answer"), .at_statement = add_no_answer },
  { "extra", N_ ("More than the answer is printed"), .at_statement = drop_output,
    .is_of_output = TRUE },
  { "delete", N_ ("A statement does harm"), .at_statement = delete_statement, .spares_work = TRUE },
  { "sizes", N_ ("Rows and columns are mixed up"), .at_expression = exchange_sizes,
    .is_doubtful = TRUE },
  { "exchange", N_ ("Two values are the wrong way round"), .at_expression = exchange_two,
    .is_doubtful = TRUE },
  { "stride", N_ ("A loop skips some places"), .at_expression = shorten_stride },
  { "extreme", N_ ("The best value is not the one kept"), .at_expression = keep_extreme },
  { "gather", N_ ("Each round overwrites the result of the last"), .at_statement = gather_results },
  { "repeat", N_ ("A step is done once, but must be repeated"), .at_statement = repeat_call },
  { "jump", N_ ("A loop is left in the wrong way"), .at_statement = change_jump },
  { "else", N_ ("An “else” shuts out a second choice"), .at_statement = drop_else },
  { "stop", N_ ("The search goes on after the answer"), .at_statement = stop_after_answer },
  { "order", N_ ("A statement is in the wrong place"), .at_statement = move_statement,
    .is_doubtful = TRUE },
  { "reverse", N_ ("A loop runs in the wrong direction"), .at_statement = reverse_loop,
    .is_doubtful = TRUE },
  { "constant", N_ ("A constant is too small"), .at_expression = enlarge_constant,
    .is_often_copied = TRUE },
  { "if", N_ ("A condition does harm"), .at_statement = force_condition },
  { "start", N_ ("The start may already be the goal"), .at_statement = add_goal_at_start },
  { "both", N_ ("Rows and columns both end at the wrong place"), .at_expression = move_both_bounds,
    .is_doubtful = TRUE },
  { "shift", N_ ("Counting from 0 is mixed up with counting from 1"), .at_statement = shift_loop,
    .is_doubtful = TRUE },
  { "cap", N_ ("A number is printed where there is no answer"), .at_expression = add_cap,
    .is_doubtful = TRUE },
  { "one", N_ ("A value is off by one"), .at_expression = shift_by_one, .is_doubtful = TRUE },
  { "variable", N_ ("The wrong variable is used"), .at_expression = use_other_variable,
    .is_doubtful = TRUE, .is_often_copied = TRUE },
  { "copies", N_ ("The same slip is made in several places"), .at_end = repeat_in_copies,
    .is_doubtful = TRUE },
  { "place", N_ ("The wrong cell is used"), .at_expression = use_other_place, .is_doubtful = TRUE,
    .is_blind = TRUE },
  { "leave", N_ ("The code goes on where it should stop"), .at_statement = add_jump,
    .is_doubtful = TRUE, .is_blind = TRUE },
  { "term", N_ ("A calculation has a part too many"), .at_expression = drop_term,
    .is_doubtful = TRUE, .is_blind = TRUE },
  { "operator", N_ ("The wrong operator is used"), .at_expression = change_operator,
    .is_doubtful = TRUE, .is_blind = TRUE },
  { "value", N_ ("The wrong value is used"), .at_expression = use_other_value, .is_doubtful = TRUE,
    .is_blind = TRUE },
  { "depth", N_ ("A mark shuts out a shorter way"), .at_expression = mark_with_depth,
    .needs_build = TRUE, .may_mend_part = TRUE, .turn = TURN_FIRST },
  { "match", N_ ("Only the first match is used"), .at_statement = use_every_match,
    .needs_build = TRUE, .may_mend_part = TRUE, .turn = TURN_FIRST },
  { "return", N_ ("A function ends without “return”"), .at_statement = add_return,
    .needs_build = TRUE, .may_mend_part = TRUE },
  { "copy", N_ ("A reference outlives its item"), .at_variable = copy_front, .needs_build = TRUE,
    .may_mend_part = TRUE },
  { "initial", N_ ("A variable has no first value"), .at_variable = give_first_value,
    .needs_build = TRUE, .may_mend_part = TRUE },
  { "local", N_ ("The calls of a recursion share a variable"), .at_variable = make_local,
    .needs_build = TRUE, .may_mend_part = TRUE },
  { "global", N_ ("A local variable hides a global one"), .at_statement = uncover_globals,
    .needs_build = TRUE, .may_mend_part = TRUE, .turn = TURN_FIRST },
  { "range", N_ ("An index is used before it is checked"), .at_statement = check_range,
    .needs_build = TRUE },
  { "array", N_ ("An array is too small"), .at_variable = enlarge_array, .needs_build = TRUE,
    .may_mend_part = TRUE },
  { "limit", N_ ("A limit is too small"), .at_expression = raise_depth_limit,
    .at_variable = raise_limit, .needs_build = TRUE, .turn = TURN_LAST },
  { "type", N_ ("A type cannot hold its values"), .at_variable = widen_type, .needs_build = TRUE },
};

static void
add_edits_of_kind (EditList *list, const EditKind *kind, guint most)
{
  const Syntax *syntax = list->syntax;

  list->kind = kind;
  for (guint i = 0; kind->at_expression != NULL && i < syntax->expressions->len; i++)
    kind->at_expression (list, syntax->expressions->pdata[i]);
  for (guint i = 0; kind->at_variable != NULL && i < syntax->variables->len; i++)
    kind->at_variable (list, syntax->variables->pdata[i]);
  for (guint i = 0; kind->at_statement != NULL && i < syntax->statements->len; i++)
    {
      const Statement *statement = syntax->statements->pdata[i];

      if (statement->routine != NULL && list->edits->len < most)
        kind->at_statement (list, statement);
    }
  if (kind->at_end != NULL)
    kind->at_end (list);
}

static gboolean
is_in_stock (const EditKind *kind, Stock stock)
{
  if (kind->needs_build)
    return stock == STOCK_BUILT;
  return stock == STOCK_WIDE || (stock == STOCK_SWITCHED && !kind->is_blind);
}

EditList *
list_edits (const Syntax *syntax, Clues clues, Stock stock)
{
  EditList *list = edit_list_new (syntax, clues);
  guint most = stock == STOCK_WIDE ? MOST_WIDE_EDITS : MOST_EDITS;

  for (gsize i = 0; i < G_N_ELEMENTS (kinds) && list->edits->len < most; i++)
    if (is_in_stock (&kinds[i], stock) && !(kinds[i].is_doubtful && clues.has_few_failures))
      add_edits_of_kind (list, &kinds[i], most);
  g_array_set_size (list->edits, MIN (list->edits->len, most));
  return list;
}

const EditKind *
edit_kind_find (const char *name)
{
  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    if (g_str_equal (kinds[i].name, name))
      return &kinds[i];
  return NULL;
}
