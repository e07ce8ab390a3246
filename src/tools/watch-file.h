/* A watched program with its input, its notes and its bookmarks, as a .puzzle file.
 *
 * It is a document like any puzzle's, so it has the same undo and the same care in saving. It also
 * holds the program's source, since the steps of its bookmarks are those of just that source.
 * Nothing here builds or runs anything. */
#pragma once

#include "document/draft.h"
#include "programs/program.h"

/* With no program and no input yet. */
Draft *watch_file_new (void);

gboolean watch_file_is_at (const char *path);
Draft *watch_file_open (const char *path, GError **error);

/* From what draft_write() gave, or NULL if that is damaged. */
Draft *watch_file_restore (const char *data);

/* The program has only a name for its path. The function is "" for the one that carries the search.
 */
Program *watch_file_get_program (const Draft *draft);
char *watch_file_get_function (const Draft *draft);

/* It fails, and changes nothing, if no file could hold @input. */
gboolean watch_file_update (Draft *draft, const Program *program, const char *input,
                            const char *function, GError **error);

/* Whether it holds anything that the program and its input alone would not bring back. */
gboolean watch_file_is_worth_keeping (const Draft *draft);
