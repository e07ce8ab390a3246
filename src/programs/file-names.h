/* The fixed names of the files that a contest program opens, as in freopen ("mayan.in", …). */
#pragma once

#include <glib.h>

/* The names are bytes of the source, so they need not be UTF-8. */
typedef struct
{
  /* All that it might read its input from. None of them leads out of a folder. */
  GStrv inputs;
  /* The first of those that is in the built program, and not only in a comment; or NULL. */
  char *input;
  /* What it reopens as standard output, and as standard error; or NULL. */
  char *output;
  char *log;
  /* A file in another folder that it opens, such as D:\data\in.txt; or NULL. */
  char *outside;
} FileNames;

/* @product is the built program. */
FileNames *file_names_find (GBytes *source, GBytes *product);
void file_names_free (FileNames *names);

typedef enum
{
  ANSWER_NEVER,
  ANSWER_IF_NO_OTHER,
  ANSWER_IF_NOTHING_PRINTED,
  ANSWER_LIKELY,
  ANSWER_SURELY
} AnswerRank;

/* How likely the file @name, which the program wrote, is to hold its answer. */
AnswerRank file_names_rank (const FileNames *names, const char *name);
