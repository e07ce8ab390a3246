/* Texts lie one after another in an arena, each behind the id of its record. The table uses open
 * addressing: a text is in the first free slot from the one that its hash names.
 *
 * The table is in 16 shards, chosen by the top bits of the hash. Each grows by itself, so there are
 * never two copies of the whole. Readers hold a lock, which the writer takes only to swap in a
 * larger shard. */
#include "search/stored/text-index.h"

#define MOST_CHUNKS 32768
#define CHUNK_WORDS 65536
#define CHUNK_BYTES (CHUNK_WORDS * sizeof (guint32))
#define FIRST_SHARD_SIZE 32
#define USUAL_LENGTH 31

#define SHARD_BITS 4
#define SHARD_OF(hash) ((hash) >> (32 - SHARD_BITS))

typedef struct
{
  StateId id;
  guint16 length;
  char bytes[];
} Entry;

/* A slot is 0 while it is free. Otherwise its high half is a hash, and its low half is a place in
 * the arena plus one. */
typedef struct
{
  _Atomic guint64 *slots;
  guint32 size;
  guint32 used;
} Shard;

struct TextIndex
{
  Shard shards[1 << SHARD_BITS];
  GRWLock lock;
  gsize *memory_left;
  guint32 words; /* used of the arena */
  guint32 most_chunks;
  guint32 *arena[];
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

/* The first slot from @at on that is free or holds @hash. */
static guint64
shard_find_slot (const Shard *shard, guint32 hash, guint32 *at)
{
  guint64 slot = shard_take_slot (shard, at);

  while (slot != 0 && slot >> 32 != hash)
    slot = shard_take_slot (shard, at);
  return slot;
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

TextIndex *
text_index_new (gsize *memory_left)
{
  gsize most_chunks = MIN (*memory_left / CHUNK_BYTES, MOST_CHUNKS);
  TextIndex *self = g_malloc0 (sizeof *self + most_chunks * sizeof self->arena[0]);

  self->most_chunks = most_chunks;
  g_rw_lock_init (&self->lock);
  for (gsize i = 0; i < G_N_ELEMENTS (self->shards); i++)
    self->shards[i] = shard_new (FIRST_SHARD_SIZE);
  self->memory_left = memory_left;
  return self;
}

void
text_index_free (TextIndex *self)
{
  for (guint32 i = 0; i < self->most_chunks && self->arena[i] != NULL; i++)
    g_free (self->arena[i]);
  for (gsize i = 0; i < G_N_ELEMENTS (self->shards); i++)
    g_free ((gpointer) self->shards[i].slots);
  g_rw_lock_clear (&self->lock);
  g_free (self);
}

void
text_index_begin_reading (TextIndex *self)
{
  g_rw_lock_reader_lock (&self->lock);
}

void
text_index_end_reading (TextIndex *self)
{
  g_rw_lock_reader_unlock (&self->lock);
}

static guint64
mix (guint64 hash, guint64 word)
{
  hash = (hash ^ word) * G_GUINT64_CONSTANT (0x9E3779B97F4A7C15);
  return hash ^ (hash >> 32);
}

/* Eight bytes at a time. The last eight may overlap those before them. */
guint32
text_hash (Text text)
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

static Entry *
entry_at (const TextIndex *self, guint32 place)
{
  return (Entry *) &self->arena[place / CHUNK_WORDS][place % CHUNK_WORDS];
}

Text
text_index_get (const TextIndex *self, guint32 place)
{
  const Entry *entry = entry_at (self, place);

  return (Text){ entry->bytes, entry->length };
}

void
text_index_prefetch_slot (const TextIndex *self, guint32 hash)
{
  const Shard *shard = &self->shards[SHARD_OF (hash)];

  __builtin_prefetch ((gconstpointer) &shard->slots[shard_get_start (shard, hash)]);
}

void
text_index_prefetch_text (const TextIndex *self, guint32 hash)
{
  const Shard *shard = &self->shards[SHARD_OF (hash)];
  guint32 at = shard_get_start (shard, hash);
  guint64 slot = shard_find_slot (shard, hash, &at);

  if (slot == 0)
    return;

  const Entry *entry = entry_at (self, (guint32) slot - 1);

  __builtin_prefetch (entry);
  __builtin_prefetch (entry->bytes + USUAL_LENGTH);
}

StateId
text_index_find (const TextIndex *self, Text text, guint32 hash)
{
  const Shard *shard = &self->shards[SHARD_OF (hash)];
  guint32 at = shard_get_start (shard, hash);

  for (;;)
    {
      guint64 slot = shard_find_slot (shard, hash, &at);

      if (slot == 0)
        return NO_STATE;

      const Entry *entry = entry_at (self, (guint32) slot - 1);

      if (entry->length == text.length && memcmp (entry->bytes, text.bytes, text.length) == 0)
        return entry->id;
    }
}

static gboolean
claim_memory (TextIndex *self, gsize size)
{
  if (size > *self->memory_left)
    return FALSE;
  *self->memory_left -= size;
  return TRUE;
}

static gboolean
grow_shard (TextIndex *self, Shard *shard)
{
  Shard old = *shard;
  guint32 size = old.size + old.size / 2;

  if (!claim_memory (self, sizeof (guint64) * size))
    return FALSE;

  Shard larger = shard_new (size);

  for (guint32 i = 0; i < old.size; i++)
    {
      guint64 slot = atomic_load_explicit (&old.slots[i], memory_order_relaxed);

      if (slot != 0)
        shard_insert (&larger, slot);
    }
  g_rw_lock_writer_lock (&self->lock);
  *shard = larger;
  g_rw_lock_writer_unlock (&self->lock);
  g_free ((gpointer) old.slots);
  *self->memory_left += sizeof (guint64) * old.size;
  return TRUE;
}

gboolean
text_index_add (TextIndex *self, guint32 hash, guint32 place)
{
  Shard *shard = &self->shards[SHARD_OF (hash)];
  gboolean is_crowded = shard->used >= shard->size / 4 * 3;

  if (is_crowded && !grow_shard (self, shard))
    return FALSE;
  shard_insert (shard, (guint64) hash << 32 | (place + 1));
  return TRUE;
}

static gboolean
ensure_chunk (TextIndex *self, guint32 number)
{
  if (number >= self->most_chunks)
    return FALSE;
  if (self->arena[number] == NULL && claim_memory (self, CHUNK_BYTES))
    self->arena[number] = g_try_malloc (CHUNK_BYTES);
  return self->arena[number] != NULL;
}

/* An entry that does not fit in what is left of a chunk begins the next one. */
gboolean
text_index_keep (TextIndex *self, Text text, StateId id, guint32 *place)
{
  guint32 words = (offsetof (Entry, bytes) + text.length + sizeof (guint32) - 1) / sizeof (guint32);
  guint32 room = CHUNK_WORDS - self->words % CHUNK_WORDS;

  *place = words <= room ? self->words : self->words + room;
  if (!ensure_chunk (self, *place / CHUNK_WORDS))
    return FALSE;

  Entry *entry = entry_at (self, *place);

  entry->id = id;
  entry->length = text.length;
  memcpy (entry->bytes, text.bytes, text.length);
  self->words = *place + words;
  return TRUE;
}
