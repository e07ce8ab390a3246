/* The inputs in a folder of a judge's files, each with its answer. */
#pragma once

#include <glib.h>

typedef struct
{
  char *name;   /* of the input within the folder, for people */
  char *input;  /* a path */
  char *answer; /* a path, or NULL */
} CaseFile;

/* An array of CaseFile in the order of their names, which may be empty. It looks in the folders
 * below too, and knows such names as 1.in and 1.out or 1.ans, x.in1 and x.ou1, input1.txt and
 * output1.txt, and input/1.txt and output/1.txt. No file is read. */
GPtrArray *case_files_list (const char *folder, GError **error);
