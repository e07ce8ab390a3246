/* Reading and answering the inputs of one format of a puzzle. Most inputs are a single case. */
#pragma once

#include "judges/puzzle/puzzle-judge.h"
#include "puzzles/contest.h"

typedef struct
{
  Judge judge;
  const Puzzle *puzzle;
  const Contest *contest;
} PuzzleJudge;

static inline const PuzzleJudge *
session_get_puzzle_judge (const JudgeSession *session)
{
  return (const PuzzleJudge *) session->judge;
}

/* @text in the judge's exact layout, or NULL if it is no input. */
char *tidy_input (const PuzzleJudge *judge, const char *text);

/* A text for each case, or NULL if @text cannot be split. */
GStrv split_cases (const PuzzleJudge *judge, const char *text);

/* With the textbook's techniques. NULL if @text cannot be read. */
Setup *read_case (const PuzzleJudge *judge, const char *text);

/* The outcome is not finished if the search takes many seconds. */
Solution solve_patiently (const Setup *setup, GCancellable *cancellable);

/* NULL unless @text is legal, with a textbook tree of at most @most_nodes. */
TestInput *solve_input (const PuzzleJudge *judge, const char *text, guint64 most_nodes);

/* For a text of any size, which need not be legal. NULL if it cannot be read or solved. */
TestInput *solve_given_input (const PuzzleJudge *judge, const char *text,
                              GCancellable *cancellable);
