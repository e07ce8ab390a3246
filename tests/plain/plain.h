/* A plain solver for each puzzle, written for clarity, to hold the engines against.
 *
 * They share no code with src/. Each reads a clean input, knows the techniques that are not extras,
 * and returns the answer.
 */
#pragma once

#include "puzzles/setup.h"

#define NO_PARENT (-1)

typedef struct
{
  const Puzzle *puzzle;
  TechniqueSet techniques;
  GString *log; /* a line for each event, or NULL */
  gint64 nodes;
} Plain;

typedef char *(*PlainSolver) (Plain *plain, const char *text);

char *plain_mayan (Plain *plain, const char *text);
char *plain_alphametic (Plain *plain, const char *text);
char *plain_rewrite (Plain *plain, const char *text);
char *plain_chain (Plain *plain, const char *text);
char *plain_queens (Plain *plain, const char *text);
char *plain_sticks (Plain *plain, const char *text);

gboolean plain_uses (const Plain *plain, const char *technique);

/* Numbers and logs a new node, which the technique @cut refuses unless that is NULL. */
gint64 plain_reach (Plain *plain, gint64 parent, const char *cut, const char *move, ...)
  G_GNUC_PRINTF (4, 5);
void plain_log (Plain *plain, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* The log that a plain solver would write of the engine's search. */
char *plain_log_engine (const Setup *setup);

/* The words of @text, without those that are "+" or "=". */
GStrv plain_split (const char *text);
int plain_number (const char *word);
