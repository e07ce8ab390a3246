/* The states that a depth-first search has been to.
 *
 * Entries never move or change, and each is stamped with its step. So one thread may add entries
 * while others replay earlier steps, and a replay sees the table as it was at its own step.
 */
#pragma once

#include <glib.h>

typedef struct
{
  guint64 words[4];
} SeenKey;

typedef struct SeenTable SeenTable;

SeenTable *seen_table_new (gsize max_memory);
SeenTable *seen_table_ref (SeenTable *table);
void seen_table_unref (SeenTable *table);
gsize seen_table_count_memory (const SeenTable *table);

/* The step before @now at which @key was added with at least @score, or 0 if there is none. */
guint64 seen_table_find (const SeenTable *table, const SeenKey *key, int score, guint64 now);

/* A full table remembers no more. */
void seen_table_add (SeenTable *table, const SeenKey *key, int score, guint64 now);
