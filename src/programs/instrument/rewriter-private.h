/* What the files of the rewriter share. */
#pragma once

#include "programs/instrument/probes.h"
#include "programs/instrument/rewriter.h"
#include "programs/source/patch.h"

typedef struct
{
  const Syntax *syntax;
  const Subject *watched;
  LogLevel level;
  const GridPlan *grid; /* or NULL */
  Probes probes;
  Patch *patch;
  Rewriting *result;
} Rewriter;

/* The text of a file in runtime/. */
const char *rewriter_get_runtime (const char *name);

int rewriter_get_line (const Rewriter *rewriter, int token);

/* Code that logs the variables that probes_write_shared() gives, if the level allows. */
char *rewriter_write_shared (Rewriter *rewriter, const Routine *routine, int at);

/* Puts a statement before or after @statement, and braces around both. */
void rewriter_add_before (Rewriter *rewriter, const Statement *statement, const char *code);
void rewriter_add_after (Rewriter *rewriter, const Statement *statement, const char *code);

/* Makes the statements @code run before @expression, which keeps its value. */
void rewriter_add_before_expression (Rewriter *rewriter, const Expression *expression,
                                     const char *code);

/* rewrite-calls.c */
void rewrite_calls (Rewriter *rewriter);

/* rewrite-queue.c */
void rewrite_queue (Rewriter *rewriter);

/* Records the step that takes the current item, unless that has been done. */
void queue_write_expansion (Rewriter *rewriter, GString *code, const Routine *routine, int at);

/* Sets the row and the column of the new node, as far as @part of its item has them. */
void queue_write_place (const Rewriter *rewriter, GString *code, int part, const Routine *routine,
                        int at);

/* Logs all but the item itself, at a push. */
void queue_write_context (Rewriter *rewriter, GString *code, const Expression *push, int at);

/* rewrite-library-queue.c and rewrite-array-queue.c */
void rewrite_library_queue (Rewriter *rewriter);
void rewrite_array_queue (Rewriter *rewriter);
