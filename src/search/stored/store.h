/* The states that a search has stored: a list of records for each side, and one index.
 *
 * A state is any bytes, which the index finds by their hash. Or else it is a small number, such as
 * that of a cell, and the index is a plain array.
 *
 * Records and their bytes never move. One thread adds. Others may read the records that they know
 * to exist, and may look states up between store_begin_reading() and store_end_reading().
 */
#pragma once

#include "search/event.h"

#include <stdatomic.h>
#include <string.h>

#define MAX_STRING_BYTES 16384

/* A side, and a place in its list. */
typedef guint32 StateId;
#define NO_STATE G_MAXUINT32
#define STATE_ID(side, index) ((StateId) (index) << 1 | (side))
#define STATE_SIDE(id) ((Side) ((id) &1))
#define STATE_INDEX(id) ((id) >> 1)

#define MOST_STORED_DEPTH 0xFFFFFF

typedef struct
{
  StateId parent;
  Move move;
  guint32 node_low; /* its number is in two parts, to keep a record at 20 bytes */
  guint32 node_high : 8;
  guint32 depth : 24;
  guint32 content; /* a state that is a number, or else where its bytes lie */
} StoredState;

#define STORE_CHUNK 8192
#define MOST_STORE_CHUNKS 32768

/* The fields are for the inline functions below. */
typedef struct
{
  guint32 count[2];
  _Atomic guint32 *numbers; /* for each number, the id of its record plus one; or NULL */
  struct TextIndex *texts;  /* in its place, where states are any bytes */
  /* Where states are numbers, the first chunks of each side are parts of one block. */
  StoredState *blocks[2];
  guint32 chunks_in_block;
  gsize max_memory;
  gsize memory_left;
  gatomicrefcount references;
  /* For each side, as many as the memory can hold. A NULL follows the last. */
  StoredState *chunks[][2];
} Store;

/* The states are the numbers below @n_numbers or, if that is 0, any bytes. */
Store *store_new (gsize max_memory, guint32 n_numbers);
Store *store_ref (Store *store);
void store_unref (Store *store);

/* For the thread that adds. */
gsize store_count_memory (const Store *store);

void store_begin_reading (Store *store);
void store_end_reading (Store *store);

/* The first record of @state, or NO_STATE. */
StateId store_find (const Store *store, Text state);

Text store_get_text (const Store *store, StateId id);

/* Whether @ancestor is on the way to @id, which may be NO_STATE. */
gboolean store_leads_to (const Store *store, StateId ancestor, StateId id);

/* These two are for lists in breadth-first order. The first record of @side at @depth or deeper,
 * among those from @first up to @end; or @end. */
guint32 store_find_layer (const Store *store, Side side, int depth, guint32 first, guint32 end);

/* The descendants of @id among the first @count records of its side. */
guint32 store_count_below (const Store *store, StateId id, guint32 count);

static inline const StoredState *
store_get (const Store *store, StateId id)
{
  return &store->chunks[STATE_INDEX (id) / STORE_CHUNK][STATE_SIDE (id)]
                       [STATE_INDEX (id) % STORE_CHUNK];
}

static inline guint64
store_get_node (const Store *store, StateId id)
{
  const StoredState *record = store_get (store, id);

  return (guint64) record->node_high << 32 | record->node_low;
}

/* For rules whose states are numbers. The second returns the length of what it writes. */
static inline guint32
state_get_number (Text state)
{
  guint32 number = 0;

  memcpy (&number, state.bytes, sizeof number);
  return number;
}

static inline gsize
state_put_number (char *result, guint32 number)
{
  memcpy (result, &number, sizeof number);
  return sizeof number;
}

/* The rest is for the engines' loops. To add returns FALSE, and stores nothing, if that would take
 * more memory than is allowed. A state that is stored already gets a record, but the index goes on
 * naming its first. */
gboolean store_add_chunk (Store *store, Side side);
gboolean store_add_text (Store *store, Side side, Text text, guint32 hash, StoredState record,
                         gboolean is_first);

static inline gboolean
store_make_room (Store *store, Side side)
{
  return G_LIKELY (store->count[side] % STORE_CHUNK != 0) || store_add_chunk (store, side);
}

static inline gboolean
store_add_number (Store *store, Side side, guint32 number, StoredState record, gboolean is_first)
{
  if (!store_make_room (store, side))
    return FALSE;

  StateId id = STATE_ID (side, store->count[side]++);

  record.content = number;
  *(StoredState *) store_get (store, id) = record;
  if (is_first)
    atomic_store_explicit (&store->numbers[number], id + 1, memory_order_relaxed);
  return TRUE;
}

/* An entry of 0 gives NO_STATE. */
static inline StateId
store_find_number (const Store *store, guint32 number)
{
  return atomic_load_explicit (&store->numbers[number], memory_order_relaxed) - 1;
}
