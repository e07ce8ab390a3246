#include "search/stored/store.h"

#include <stdatomic.h>
#include <string.h>

#define MAX_CHUNKS 32768
#define CHUNK_RECORDS 8192
#define CHUNK_WORDS 65536
#define FIRST_SHARD_SIZE 32
#define USUAL_LENGTH 31

/* The index is in parts, chosen by the top bits of a hash. Each grows by itself, so that there are
 * never two copies of the whole. */
#define SHARD_BITS 4
#define SHARD_OF(hash) ((hash) >> (32 - SHARD_BITS))

/* Open addressing. A slot holds a hash above a record's place in the arena plus one, or is 0. */
typedef struct
{
  _Atomic guint64 *slots;
  guint32 size;
  guint32 used;
} Shard;

struct Store
{
  Shard index[1 << SHARD_BITS];
  GRWLock index_lock; /* taken for writing only to swap in a larger shard */
  gsize max_memory;
  gsize memory_left;
  guint32 count[2];
  guint32 words;                 /* used of the arena */
  guint32 *lists[2][MAX_CHUNKS]; /* of places in the arena */
  guint32 *arena[MAX_CHUNKS];    /* each record, and then its text */
  gatomicrefcount references;
};

static Shard
shard_new (guint32 size)
{
  return (Shard){ g_malloc0_n (size, sizeof (guint64)), size, 0 };
}

/* Slots ascend with the hash, so a shard is copied into a larger one in a single sweep. */
static guint32
shard_get_start (const Shard *shard, guint32 hash)
{
  return (guint64) (guint32) (hash << SHARD_BITS) * shard->size >> 32;
}

/* Returns the slot at @at, and moves on. */
static guint64
shard_take_slot (const Shard *shard, guint32 *at)
{
  guint64 slot = atomic_load_explicit (&shard->slots[*at], memory_order_acquire);

  *at = *at + 1 < shard->size ? *at + 1 : 0;
  return slot;
}

Store *
store_new (gsize max_memory)
{
  Store *store = g_new0 (Store, 1);

  g_atomic_ref_count_init (&store->references);
  g_rw_lock_init (&store->index_lock);
  for (gsize i = 0; i < G_N_ELEMENTS (store->index); i++)
    store->index[i] = shard_new (FIRST_SHARD_SIZE);
  store->max_memory = store->memory_left = MAX (max_memory, (gsize) 1 << 20);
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

static void
free_chunks (gpointer *chunks)
{
  for (int i = 0; i < MAX_CHUNKS && chunks[i] != NULL; i++)
    g_free (chunks[i]);
}

void
store_unref (Store *store)
{
  if (!g_atomic_ref_count_dec (&store->references))
    return;
  free_chunks ((gpointer *) store->lists[SIDE_FORWARD]);
  free_chunks ((gpointer *) store->lists[SIDE_BACKWARD]);
  free_chunks ((gpointer *) store->arena);
  for (gsize i = 0; i < G_N_ELEMENTS (store->index); i++)
    g_free ((gpointer) store->index[i].slots);
  g_rw_lock_clear (&store->index_lock);
  g_free (store);
}

void
store_begin_reading (Store *store)
{
  g_rw_lock_reader_lock (&store->index_lock);
}

void
store_end_reading (Store *store)
{
  g_rw_lock_reader_unlock (&store->index_lock);
}

static guint64
mix (guint64 hash, guint64 word)
{
  hash = (hash ^ word) * G_GUINT64_CONSTANT (0x9E3779B97F4A7C15);
  return hash ^ (hash >> 32);
}

guint32
store_hash (Text text)
{
  guint64 hash = text.length;
  guint64 word = 0;

  if (text.length < sizeof word)
    {
      for (gsize i = 0; i < text.length; i++)
        word = word << 8 | (guchar) text.bytes[i];
      return mix (mix (hash, word), 0);
    }
  for (gsize at = 0; at + sizeof word < text.length; at += sizeof word)
    {
      memcpy (&word, text.bytes + at, sizeof word);
      hash = mix (hash, word);
    }
  memcpy (&word, text.bytes + text.length - sizeof word, sizeof word);
  return mix (mix (hash, word), 0);
}

static StoredState *
record_at (const Store *store, guint32 word)
{
  return (StoredState *) &store->arena[word / CHUNK_WORDS][word % CHUNK_WORDS];
}

static guint32 *
list_entry (const Store *store, StateId id)
{
  return &store->lists[STATE_SIDE (id)][STATE_INDEX (id) / CHUNK_RECORDS]
                      [STATE_INDEX (id) % CHUNK_RECORDS];
}

const StoredState *
store_get (const Store *store, StateId id)
{
  return record_at (store, *list_entry (store, id));
}

Text
store_get_text (const Store *store, StateId id)
{
  const StoredState *record = store_get (store, id);

  return (Text){ (const char *) (record + 1), record->length };
}

guint64
store_get_node (const Store *store, StateId id)
{
  const StoredState *record = store_get (store, id);

  return (guint64) record->node_high << 32 | record->node_low;
}

Path
store_get_path (const Store *store, StateId id)
{
  Path path = { .side = STATE_SIDE (id), .length = store_get (store, id)->depth };

  for (int i = path.length - 1; i >= 0; i--)
    {
      path.tail[i] = store_get (store, id)->move;
      id = store_get (store, id)->parent;
    }
  return path;
}

gboolean
store_leads_to (const Store *store, StateId ancestor, StateId id)
{
  while (id != NO_STATE && id != ancestor)
    id = store_get (store, id)->parent;
  return id == ancestor;
}

/* The first slot from @at on that is empty or holds @hash. */
static guint64
next_slot (const Shard *shard, guint32 hash, guint32 *at)
{
  guint64 slot;

  do
    slot = shard_take_slot (shard, at);
  while (slot != 0 && slot >> 32 != hash);
  return slot;
}

void
store_prefetch_slot (const Store *store, guint32 hash)
{
  const Shard *shard = &store->index[SHARD_OF (hash)];

  __builtin_prefetch ((gconstpointer) &shard->slots[shard_get_start (shard, hash)]);
}

void
store_prefetch_record (const Store *store, guint32 hash)
{
  const Shard *shard = &store->index[SHARD_OF (hash)];
  guint32 at = shard_get_start (shard, hash);
  guint64 slot = next_slot (shard, hash, &at);

  if (slot == 0)
    return;

  const StoredState *record = record_at (store, (guint32) slot - 1);

  __builtin_prefetch (&record->length);
  __builtin_prefetch ((const char *) (record + 1) + USUAL_LENGTH);
}

StateId
store_find (const Store *store, Text text, guint32 hash)
{
  const Shard *shard = &store->index[SHARD_OF (hash)];
  guint32 at = shard_get_start (shard, hash);
  guint64 slot;

  while ((slot = next_slot (shard, hash, &at)) != 0)
    {
      const StoredState *record = record_at (store, (guint32) slot - 1);

      if (record->length == text.length && memcmp (record + 1, text.bytes, text.length) == 0)
        return record->id;
    }
  return NO_STATE;
}

static void
shard_insert (Shard *shard, guint64 slot)
{
  guint32 at = shard_get_start (shard, slot >> 32);
  guint32 empty = at;

  while (shard_take_slot (shard, &at) != 0)
    empty = at;
  atomic_store_explicit (&shard->slots[empty], slot, memory_order_release);
  shard->used++;
}

static gboolean
claim_memory (Store *store, gsize size)
{
  if (size > store->memory_left)
    return FALSE;
  store->memory_left -= size;
  return TRUE;
}

static gboolean
make_room_in_shard (Store *store, Shard *shard)
{
  Shard old = *shard;
  guint32 size = old.size + old.size / 2;

  if (old.used < old.size / 4 * 3)
    return TRUE;
  if (!claim_memory (store, sizeof (guint64) * size))
    return FALSE;

  Shard larger = shard_new (size);

  for (guint32 i = 0; i < old.size; i++)
    {
      guint64 slot = atomic_load_explicit (&old.slots[i], memory_order_relaxed);

      if (slot != 0)
        shard_insert (&larger, slot);
    }
  g_rw_lock_writer_lock (&store->index_lock);
  *shard = larger;
  g_rw_lock_writer_unlock (&store->index_lock);
  g_free ((gpointer) old.slots);
  store->memory_left += sizeof (guint64) * old.size;
  return TRUE;
}

static gboolean
ensure_chunk (Store *store, gpointer *chunks, guint32 number, gsize size)
{
  if (number >= MAX_CHUNKS)
    return FALSE;
  if (chunks[number] == NULL && claim_memory (store, size))
    chunks[number] = g_try_malloc (size);
  return chunks[number] != NULL;
}

gboolean
store_add (Store *store, Side side, Text text, guint32 hash, StoredState record)
{
  Shard *shard = &store->index[SHARD_OF (hash)];
  guint32 words = (sizeof record + text.length + sizeof (guint32) - 1) / sizeof (guint32);
  guint32 room = CHUNK_WORDS - store->words % CHUNK_WORDS;
  guint32 place = words <= room ? store->words : store->words + room;

  if (!make_room_in_shard (store, shard)
      || !ensure_chunk (store, (gpointer *) store->lists[side], store->count[side] / CHUNK_RECORDS,
                        CHUNK_RECORDS * sizeof (guint32))
      || !ensure_chunk (store, (gpointer *) store->arena, place / CHUNK_WORDS,
                        CHUNK_WORDS * sizeof (guint32)))
    return FALSE;

  record.id = STATE_ID (side, store->count[side]++);
  record.length = text.length;
  *record_at (store, place) = record;
  memcpy (record_at (store, place) + 1, text.bytes, text.length);
  *list_entry (store, record.id) = place;
  store->words = place + words;
  shard_insert (shard, (guint64) hash << 32 | (place + 1));
  return TRUE;
}

/* The first of the records from @low up to @high whose key is at least @wanted. */
static guint32
bisect (const Store *store, Side side, guint32 (*key) (const StoredState *record), guint32 wanted,
        guint32 low, guint32 high)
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
store_find_layer (const Store *store, Side side, int depth, guint32 count)
{
  return bisect (store, side, get_depth, depth, 0, count);
}

guint32
store_count_below (const Store *store, StateId id, guint32 count)
{
  guint32 below = 0;

  for (guint32 first = STATE_INDEX (id), end = first + 1; first < end; below += end - first)
    {
      first = bisect (store, STATE_SIDE (id), get_parent, first, 1, count);
      end = bisect (store, STATE_SIDE (id), get_parent, end, 1, count);
    }
  return below;
}
