/* A puzzle as a judge. Its Contest says what an input looks like, and its own search answers. */
#pragma once

#include "programs/testing/report.h"
#include "puzzles/setup.h"

/* How many formats of it programs can be tested in. It may be none. */
int puzzle_count_formats (const Puzzle *puzzle);

/* It lives as long as the program does. NULL if @puzzle is NULL, or has no such format. */
const Judge *puzzle_get_judge (const Puzzle *puzzle, int format);

/* NULL if @judge is NULL, or is no puzzle's. */
const Puzzle *judge_get_puzzle (const Judge *judge);

static inline const Puzzle *
test_report_get_puzzle (const TestReport *report)
{
  return judge_get_puzzle (report->judge);
}

/* The outcome is OUTCOME_RUNNING past @most_nodes, so it never depends on the clock. */
Solution solve_within (const Setup *setup, guint64 most_nodes);
