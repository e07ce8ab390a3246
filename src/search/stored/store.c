#include "search/stored/store.h"

#include "platform/pages.h"
#include "search/stored/text-index.h"

#define LEAST_MEMORY ((gsize) 1 << 20)
#define CHUNK_BYTES (STORE_CHUNK * sizeof (StoredState))

Store *
store_new (gsize max_memory, guint32 n_numbers)
{
  gsize most_chunks = MIN (MAX (max_memory, LEAST_MEMORY) / CHUNK_BYTES, MOST_STORE_CHUNKS);
  Store *store = g_malloc0 (sizeof *store + (most_chunks + 1) * sizeof store->chunks[0]);

  g_atomic_ref_count_init (&store->references);
  store->max_memory = MAX (max_memory, LEAST_MEMORY);
  store->memory_left = store->max_memory;
  if (n_numbers == 0)
    {
      store->texts = text_index_new (&store->memory_left);
      return store;
    }
  store->numbers = g_malloc0_n (n_numbers, sizeof *store->numbers);
  pages_prefer_large ((gpointer) store->numbers, n_numbers * sizeof *store->numbers);
  store->chunks_in_block = MIN (n_numbers / STORE_CHUNK + 1, most_chunks);
  /* The root must always find room. */
  store->memory_left -= MIN (n_numbers * sizeof *store->numbers, store->max_memory / 2);
  return store;
}

gsize
store_count_memory (const Store *store)
{
  return store->max_memory - store->memory_left;
}

Store *
store_ref (Store *store)
{
  g_atomic_ref_count_inc (&store->references);
  return store;
}

void
store_unref (Store *store)
{
  if (!g_atomic_ref_count_dec (&store->references))
    return;
  for (Side side = SIDE_FORWARD; side <= SIDE_BACKWARD; side++)
    {
      g_free (store->blocks[side]);
      for (guint32 i = store->chunks_in_block; store->chunks[i][side] != NULL; i++)
        g_free (store->chunks[i][side]);
    }
  g_clear_pointer (&store->texts, text_index_free);
  g_free ((gpointer) store->numbers);
  g_free (store);
}

/* An index of numbers never moves, and needs no lock. */
void
store_begin_reading (Store *store)
{
  if (store->texts != NULL)
    text_index_begin_reading (store->texts);
}

void
store_end_reading (Store *store)
{
  if (store->texts != NULL)
    text_index_end_reading (store->texts);
}

StateId
store_find (const Store *store, Text state)
{
  if (store->texts == NULL)
    return store_find_number (store, state_get_number (state));

  guint32 hash = text_hash (state);
  StateId id = text_index_find (store->texts, state, hash);

  /* Where two sides meet late, the backward one files its states under the complement. */
  return id != NO_STATE ? id : text_index_find (store->texts, state, ~hash);
}

Text
store_get_text (const Store *store, StateId id)
{
  const StoredState *record = store_get (store, id);

  if (store->texts != NULL)
    return text_index_get (store->texts, record->content);
  return (Text){ (const char *) &record->content, sizeof record->content };
}

/* A block has room for every number. The system lends its memory only as it is written to. */
static StoredState *
allocate_chunk (Store *store, Side side, guint32 number)
{
  if (number >= store->chunks_in_block)
    return g_try_malloc (CHUNK_BYTES);
  if (number == 0)
    {
      store->blocks[side] = g_try_malloc (store->chunks_in_block * CHUNK_BYTES);
      if (store->blocks[side] == NULL)
        return NULL;
      pages_prefer_large (store->blocks[side], store->chunks_in_block * CHUNK_BYTES);
    }
  return store->blocks[side] + (gsize) number * STORE_CHUNK;
}

gboolean
store_add_chunk (Store *store, Side side)
{
  guint32 number = store->count[side] / STORE_CHUNK;

  if (number >= MOST_STORE_CHUNKS || CHUNK_BYTES > store->memory_left)
    return FALSE;
  store->memory_left -= CHUNK_BYTES;
  store->chunks[number][side] = allocate_chunk (store, side, number);
  return store->chunks[number][side] != NULL;
}

gboolean
store_add_text (Store *store, Side side, Text text, guint32 hash, StoredState record,
                gboolean is_first)
{
  StateId id = STATE_ID (side, store->count[side]);

  if (!store_make_room (store, side) || !text_index_keep (store->texts, text, id, &record.content))
    return FALSE;
  *(StoredState *) store_get (store, id) = record;
  if (is_first && !text_index_add (store->texts, hash, record.content))
    return FALSE;
  store->count[side]++;
  return TRUE;
}

gboolean
store_leads_to (const Store *store, StateId ancestor, StateId id)
{
  if (id == NO_STATE || STATE_SIDE (id) != STATE_SIDE (ancestor))
    return FALSE;
  /* A parent is stored before its children. */
  while (id > ancestor)
    id = store_get (store, id)->parent;
  return id == ancestor;
}

typedef guint32 (*RecordKey) (const StoredState *record);

/* The first of the records from @low up to @high whose key is at least @wanted. */
static guint32
bisect (const Store *store, Side side, RecordKey key, guint32 wanted, guint32 low, guint32 high)
{
  while (low < high)
    {
      guint32 middle = low + (high - low) / 2;

      if (key (store_get (store, STATE_ID (side, middle))) < wanted)
        low = middle + 1;
      else
        high = middle;
    }
  return low;
}

static guint32
get_depth (const StoredState *record)
{
  return record->depth;
}

static guint32
get_parent (const StoredState *record)
{
  return STATE_INDEX (record->parent);
}

guint32
store_find_layer (const Store *store, Side side, int depth, guint32 first, guint32 end)
{
  return bisect (store, side, get_depth, depth, first, end);
}

/* The first record after @parent whose own parent is that one or a later one. It looks 1, 2, 4, …
 * records ahead before it bisects, since in a narrow search the children are close by. */
static guint32
find_children (const Store *store, Side side, guint32 parent, guint32 count)
{
  guint32 low = MIN (parent + 1, count);
  guint32 reach = 1;

  while (reach < count - low
         && get_parent (store_get (store, STATE_ID (side, low + reach))) < parent)
    reach *= 2;
  return bisect (store, side, get_parent, parent, low, low + MIN (reach, count - low));
}

/* The children of a range of records are a range too. */
guint32
store_count_below (const Store *store, StateId id, guint32 count)
{
  guint32 first = STATE_INDEX (id);
  guint32 end = first + 1;
  guint32 below = 0;

  if (first == 0)
    return count - 1;
  while (first < end)
    {
      first = find_children (store, STATE_SIDE (id), first, count);
      end = find_children (store, STATE_SIDE (id), end, count);
      below += end - first;
    }
  return below;
}
