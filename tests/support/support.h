/* What the tests share: data files, setups by name, and scratch folders.
 *
 * A function here fails the test rather than return an error.
 */
#pragma once

#include "document/document.h"

/* Call it in place of g_test_init(). Messages are in English from then on. */
void support_init (int *argc, char ***argv);

/* @quick, or a hundred times as many with "-m thorough". */
int support_rounds (int quick);

/* Paths that are @relative start from tests/data. */
char *data_path (const char *relative);
char *data_read (const char *relative);

/* The relative paths of the files in @folder and below whose names end in @suffix, sorted. */
GStrv data_list (const char *folder, const char *suffix);

/* The contents of the .out file beside an .in file, without the last newline. */
char *data_read_answer (const char *relative);
Document *data_open (const char *relative);

/* @names is a list such as "textbook -mirror-move seen-state": presets, and switches. */
TechniqueSet techniques_named (const Puzzle *puzzle, const char *names);
Setup *setup_from_text (const char *puzzle_id, const char *text, const char *names);
Setup *setup_from_data (const char *relative, const char *names);

/* Searches to the end. */
char *setup_find_answer (const Setup *setup);

/* A search that has taken no step yet. */
Search *setup_start_search (const Setup *setup);

/* Both are at one step, with the same counts, node and best solution. */
void assert_same_step (const Search *search, const Search *expected);

/* A new folder, which is removed with all that it holds. */
typedef struct
{
  char *path;
} Scratch;

Scratch scratch_new (void);
void scratch_clear (Scratch *scratch);
char *scratch_path (const Scratch *scratch, const char *name);

/* Returns the path of the file. */
char *scratch_write (const Scratch *scratch, const char *name, const char *text);

char *file_read (const char *path);
char *text_replace (const char *text, const char *from, const char *to);
GBytes *text_encode (const char *text, const char *encoding);

void sort_doubles (double *values, int count);

#define assert_contains(text, part) support_assert_contains (G_STRLOC, text, part)
void support_assert_contains (const char *where, const char *text, const char *part);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Scratch, scratch_clear)
