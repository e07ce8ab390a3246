/* The states that a search has stored: a list for each side, and one index.
 *
 * Records and their text never move. One thread adds; others may read the records that they know
 * to exist, and may look states up between store_begin_reading() and store_end_reading().
 */
#pragma once

#include "search/event.h"

#define MAX_STRING_BYTES 16384

/* A side, and a place in its list. */
typedef guint32 StateId;
#define NO_STATE G_MAXUINT32
#define STATE_ID(side, index) ((StateId) (index) << 1 | (side))
#define STATE_SIDE(id) ((Side) ((id) &1))
#define STATE_INDEX(id) ((id) >> 1)

typedef struct
{
  StateId parent;
  Move move;
  guint32 node_low; /* in two parts, to keep a record at 20 bytes */
  guint8 node_high;
  guint8 depth;
  guint16 length; /* of its text, which follows it in the store */
  StateId id;
} StoredState;

typedef struct Store Store;

Store *store_new (gsize max_memory);
Store *store_ref (Store *store);
void store_unref (Store *store);

/* For the thread that adds. */
gsize store_count_memory (const Store *store);

void store_begin_reading (Store *store);
void store_end_reading (Store *store);

guint32 store_hash (Text text);
/* A lookup waits for memory twice. These ask for each part early, the second a while after the
 * first. */
void store_prefetch_slot (const Store *store, guint32 hash);
void store_prefetch_record (const Store *store, guint32 hash);
StateId store_find (const Store *store, Text text, guint32 hash);

/* Returns FALSE, and stores nothing, if that would take more memory than is allowed. */
gboolean store_add (Store *store, Side side, Text text, guint32 hash, StoredState record);

const StoredState *store_get (const Store *store, StateId id);
Text store_get_text (const Store *store, StateId id);
guint64 store_get_node (const Store *store, StateId id);
Path store_get_path (const Store *store, StateId id);

/* Whether @ancestor is on the way to @id, which may be NO_RECORD. */
gboolean store_leads_to (const Store *store, StateId ancestor, StateId id);

/* These two are for lists in breadth-first order. The first record at @depth or deeper, among the
 * first @count of @side; or @count. */
guint32 store_find_layer (const Store *store, Side side, int depth, guint32 count);

/* The descendants of @id among the first @count records of its side. */
guint32 store_count_below (const Store *store, StateId id, guint32 count);
