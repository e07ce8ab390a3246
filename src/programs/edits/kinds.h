/* The kinds of edit. Each is an entry in the table of kinds.c, with a function that adds its edits
 * at one place. */
#pragma once

#include "programs/edits/edit.h"

/* A smaller bound is the edge of the board, and no limit that the student has guessed. */
#define LEAST_GUESSED_LIMIT 20
/* A constant of this size may be meant as "more than any answer". The second one is. */
#define LEAST_INFINITY 99
#define AMPLE_INFINITY 1000000000

/* When a kind that needs a build is tried. */
typedef enum
{
  /* Before the switched edits if a sanitizer has given a line, and otherwise after them. */
  TURN_USUAL,
  /* It is seldom offered, and where it is needed the switched edits would use up the time. */
  TURN_FIRST,
  /* It also makes up for a loop that ends too soon, and would hide that. */
  TURN_LAST
} Turn;

/* The lists that are made of the edits. */
typedef enum
{
  /* Those that a running program can switch on, without the blind kinds. */
  STOCK_SWITCHED,
  /* Those that need a build each. */
  STOCK_BUILT,
  /* Those that it can switch on, with the blind kinds. */
  STOCK_WIDE
} Stock;

struct EditKind
{
  const char *name;
  /* What the edit suggests about the program. It is untranslated. */
  const char *title;
  /* These are called for each expression, statement or variable, unless they are NULL. */
  void (*at_expression) (EditList *list, const Expression *expression);
  void (*at_statement) (EditList *list, const Statement *statement);
  void (*at_variable) (EditList *list, const Variable *variable);
  /* This is called once, and builds on the edits of the kinds before it. */
  void (*at_end) (EditList *list);
  /* A running program cannot switch it on. */
  gboolean needs_build;
  /* It often hides a bug on a few inputs, so it counts only if it mends many. */
  gboolean is_doubtful;
  /* It needs a build, but cannot hide another bug. So it counts even if it leaves failures. */
  gboolean may_mend_part;
  /* It is also tried in all the places that are alike, at once. */
  gboolean is_often_copied;
  /* It is offered nearly everywhere, so only the wide search tries it. */
  gboolean is_blind;
  /* It takes work away, and less work is right for the simplest inputs, wherever the bug is. So it
   * is shown alone only if it mends most failures. */
  gboolean spares_work;
  /* It changes only how the results are printed, so it cannot make up an answer. */
  gboolean is_of_output;
  Turn turn;
};

/* The likeliest come first. */
EditList *list_edits (const Syntax *syntax, Clues clues, Stock stock);

/* NULL if there is none. */
const EditKind *edit_kind_find (const char *name);

/* expression-edits.c */
void drop_operand (EditList *list, const Expression *expression);
void move_boundary (EditList *list, const Expression *expression);
void exchange_equals (EditList *list, const Expression *expression);
void shift_by_one (EditList *list, const Expression *expression);
void shorten_stride (EditList *list, const Expression *expression);
void enlarge_constant (EditList *list, const Expression *expression);
void quote_digit (EditList *list, const Expression *expression);
void exchange_two (EditList *list, const Expression *expression);
void use_other_variable (EditList *list, const Expression *expression);
void keep_extreme (EditList *list, const Expression *expression);

/* statement-edits.c */
void delete_statement (EditList *list, const Statement *statement);
void force_condition (EditList *list, const Statement *statement);
void drop_else (EditList *list, const Statement *statement);
void add_condition (EditList *list, const Statement *statement);
void check_leftover (EditList *list, const Statement *statement);
void reverse_loop (EditList *list, const Statement *statement);
void shift_loop (EditList *list, const Statement *statement);
void repeat_call (EditList *list, const Statement *statement);
void change_jump (EditList *list, const Statement *statement);

/* moving-edits.c */
void move_statement (EditList *list, const Statement *statement);

/* scope-edits.c */
void make_local (EditList *list, const Variable *variable);
void uncover_globals (EditList *list, const Statement *statement);

/* range-edits.c */
void check_range (EditList *list, const Statement *statement);

/* blind-edits.c */
void change_operator (EditList *list, const Expression *expression);
void drop_term (EditList *list, const Expression *expression);
void use_other_value (EditList *list, const Expression *expression);
void use_other_place (EditList *list, const Expression *expression);
void add_jump (EditList *list, const Statement *statement);

/* search-edits.c */
void add_undo (EditList *list, const Statement *statement);
void add_mark (EditList *list, const Statement *statement);
void add_guard (EditList *list, const Statement *statement);
void add_reset (EditList *list, const Statement *statement);
void gather_results (EditList *list, const Statement *statement);
void correct_fill (EditList *list, const Expression *expression);

/* start-edits.c */
void add_smallest_case (EditList *list, const Statement *statement);
void add_goal_at_start (EditList *list, const Statement *statement);

/* twin-edits.c */
void exchange_sizes (EditList *list, const Expression *expression);
void move_both_bounds (EditList *list, const Expression *expression);
void use_own_counter (EditList *list, const Statement *statement);

/* copied-edits.c */
void repeat_in_copies (EditList *list);

/* method-edits.c */
void mark_with_depth (EditList *list, const Expression *expression);
void use_every_match (EditList *list, const Statement *statement);

/* output-edits.c */
void add_separator (EditList *list, const Statement *statement);
void drop_output (EditList *list, const Statement *statement);
void correct_text (EditList *list, const Expression *expression);
void copy_format (EditList *list, const Expression *expression);
void add_cap (EditList *list, const Expression *expression);
void add_no_answer (EditList *list, const Statement *statement);
void stop_after_answer (EditList *list, const Statement *statement);

/* declaration-edits.c */
void add_return (EditList *list, const Statement *statement);
void enlarge_array (EditList *list, const Variable *variable);
void raise_limit (EditList *list, const Variable *variable);
void raise_depth_limit (EditList *list, const Expression *expression);
void widen_type (EditList *list, const Variable *variable);
void copy_front (EditList *list, const Variable *variable);
void give_first_value (EditList *list, const Variable *variable);
