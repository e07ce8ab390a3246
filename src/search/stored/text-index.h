/* The bytes of the states in a store, and the hash table that finds them. */
#pragma once

#include "search/stored/store.h"

typedef struct TextIndex TextIndex;

/* It takes what it needs from *@memory_left, and fails once that is too little. */
TextIndex *text_index_new (gsize *memory_left);
void text_index_free (TextIndex *index);

void text_index_begin_reading (TextIndex *index);
void text_index_end_reading (TextIndex *index);

guint32 text_hash (Text text);

/* Copies the @text of the record @id, and sets @place to where the copy lies. */
gboolean text_index_keep (TextIndex *index, Text text, StateId id, guint32 *place);
Text text_index_get (const TextIndex *index, guint32 place);

/* Makes the text at @place one that can be found. */
gboolean text_index_add (TextIndex *index, guint32 hash, guint32 place);
StateId text_index_find (const TextIndex *index, Text text, guint32 hash);

/* A lookup waits for memory twice: for its slot, and for the text. These ask for each early, the
 * second a while after the first. */
void text_index_prefetch_slot (const TextIndex *index, guint32 hash);
void text_index_prefetch_text (const TextIndex *index, guint32 hash);
