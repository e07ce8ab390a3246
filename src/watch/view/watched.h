/* A watched program as a puzzle, outside the registry: its labels, its sentences and its pictures.
 * These come from the watch's cache, so they show "…" until their steps have arrived there. */
#pragma once

#include "puzzles/moment.h"
#include "watch/record/step-cache.h"
#include "watch/view/call-engine.h"

/* Its one picture is the grid if @shows_grid and the program has one, and else the variables. */
Setup *watched_setup_new (Watch *watch, gboolean shows_grid);

/* The puzzle that a saved watch names. It has no reader, since any text is an input for it. */
const Puzzle *watched_get_puzzle (void);

/* Steps of the record, or NO_STEP: that of a moment, and the one that made its node. The end has
 * the record's last step, and the innermost call that was still open. */
guint watched_get_step (const Moment *moment);
guint watched_get_origin (const Moment *moment);

/* The line of the source that takes the step, or 0. The end has that of a crash, or else that of
 * the call that was open. */
int watched_get_line (const Moment *moment);

/* The step on screen for a @step of the record. */
guint64 watched_get_shown_step (const Setup *setup, guint step);

static inline Watch *
watched_get_watch (const Moment *moment)
{
  return ((const WatchPlan *) moment->plan)->watch;
}

/* explain.c */
char *watched_explain (const Moment *moment);

/* variables.c */

/* How the variables are laid out. */
typedef struct
{
  double width;
  gboolean hides_queue; /* since the grid is on screen, and has it */
} VariablesPane;

/* It paints from the origin, or only measures if @canvas is NULL. It returns the height. */
double watched_paint_variables (const Moment *moment, Canvas *canvas, VariablesPane pane);

/* The same height. @mark is around the first framed cell, or else the first filled one, or empty.
 */
double watched_measure_variables (const Moment *moment, VariablesPane pane, Rect *mark);

/* remarks.c */

/* How the run ended, in a sentence. */
char *watch_describe_end (const Watch *watch);

/* What the student should know though it ran, each a TEXT_ERROR whose line may be 0. */
GPtrArray *watch_list_warnings (const Watch *watch);
