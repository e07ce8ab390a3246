#include "search/depth/seen.h"

#include <stdatomic.h>
#include <string.h>

#define CHUNK_ENTRIES 4096
#define MAX_CHUNKS 1024
#define MAX_BUCKETS (1 << 19)
#define ENTRIES_PER_BUCKET 4

typedef struct
{
  SeenKey key;
  guint64 step;
  int score;
  guint32 older; /* the next entry of its bucket */
} Entry;

/* Entries are numbered from 1, so that 0 can end a bucket. */
struct SeenTable
{
  _Atomic guint32 *buckets;
  guint32 n_buckets;
  guint32 count;
  guint32 capacity;
  Entry *chunks[MAX_CHUNKS];
};

SeenTable *
seen_table_new (gsize max_memory)
{
  SeenTable *table = g_atomic_rc_box_new0 (SeenTable);

  table->capacity = MIN (max_memory / (sizeof (Entry) + 1), (gsize) MAX_CHUNKS * CHUNK_ENTRIES - 1);
  table->n_buckets = CLAMP (table->capacity / ENTRIES_PER_BUCKET, 1, MAX_BUCKETS);
  return table;
}

SeenTable *
seen_table_ref (SeenTable *table)
{
  return g_atomic_rc_box_acquire (table);
}

static void
clear_table (gpointer data)
{
  SeenTable *table = data;

  for (int i = 0; i < MAX_CHUNKS; i++)
    g_free (table->chunks[i]);
  g_free ((gpointer) table->buckets);
}

void
seen_table_unref (SeenTable *table)
{
  g_atomic_rc_box_release_full (table, clear_table);
}

gsize
seen_table_count_memory (const SeenTable *table)
{
  return table->count * (sizeof (Entry) + 1);
}

static guint32
bucket_of (const SeenTable *table, const SeenKey *key)
{
  guint64 hash = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (key->words); i++)
    {
      hash = (hash ^ key->words[i]) * G_GUINT64_CONSTANT (0x9E3779B97F4A7C15);
      hash ^= hash >> 29;
    }
  return ((hash >> 32) * table->n_buckets) >> 32;
}

static Entry *
entry_at (const SeenTable *table, guint32 number)
{
  return &table->chunks[number / CHUNK_ENTRIES][number % CHUNK_ENTRIES];
}

guint64
seen_table_find (const SeenTable *table, const SeenKey *key, int score, guint64 now)
{
  if (table->buckets == NULL)
    return 0;

  guint32 number =
    atomic_load_explicit (&table->buckets[bucket_of (table, key)], memory_order_acquire);

  while (number != 0)
    {
      const Entry *entry = entry_at (table, number);

      if (entry->step < now && entry->score >= score && memcmp (&entry->key, key, sizeof *key) == 0)
        return entry->step;
      number = entry->older;
    }
  return 0;
}

void
seen_table_add (SeenTable *table, const SeenKey *key, int score, guint64 now)
{
  if (table->count == table->capacity)
    return;
  /* The first step that looks into the table also adds to it, so no replay can race with this. */
  if (table->buckets == NULL)
    table->buckets = g_malloc0_n (table->n_buckets, sizeof *table->buckets);

  guint32 number = ++table->count;
  _Atomic guint32 *bucket = &table->buckets[bucket_of (table, key)];
  Entry **chunk = &table->chunks[number / CHUNK_ENTRIES];

  if (*chunk == NULL)
    *chunk = g_new (Entry, CHUNK_ENTRIES);
  *entry_at (table, number) =
    (Entry){ *key, now, score, atomic_load_explicit (bucket, memory_order_relaxed) };
  atomic_store_explicit (bucket, number, memory_order_release);
}
