/* From a student's source to a Recorder. */
#pragma once

#include "programs/instrument/rewriter.h"
#include "watch/record/recorder.h"

/* A program as the preprocessor gives it, and what can be watched in it. */
typedef struct
{
  const Program *program;
  int sought_line; /* as for rewriting_new() */
  const char *standard;
  Syntax *syntax;
  GArray *subjects;
} ParsedProgram;

void parsed_program_clear (ParsedProgram *parsed);

/* Fills in @parsed, which need hold only the program and the line. @name may be NULL, for the
 * subject that most likely carries the search. @memory is the limit that it will run with. */
Recorder *recorder_new (ParsedProgram *parsed, const char *name, gsize memory,
                        GCancellable *cancellable, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (ParsedProgram, parsed_program_clear)
