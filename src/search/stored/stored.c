#include "search/stored/stored.h"

static const StoredSearch *
as_stored (const Search *search)
{
  return (const StoredSearch *) search;
}

const Store *
stored_get_store (const Search *search)
{
  return as_stored (search)->store;
}

guint32
stored_count (const Search *search, Side side)
{
  return as_stored (search)->kind->count (search, side);
}

StateId
stored_find (const Search *search, Text state)
{
  const StoredSearch *self = as_stored (search);

  store_begin_reading (self->store);
  StateId first = store_find (self->store, state);
  store_end_reading (self->store);
  return self->kind->resolve (search, first);
}

guint64
stored_find_node (const Search *search, Text state)
{
  StateId id = stored_find (search, state);

  if (id == NO_STATE)
    return NO_NODE;
  return store_get_node (stored_get_store (search), id);
}

Standing
stored_get_standing (const Search *search, StateId id)
{
  return as_stored (search)->kind->get_standing (search, id);
}

static Move
climb (gconstpointer search, guint64 *id, int depth)
{
  const StoredState *record = store_get (stored_get_store (search), (StateId) *id);

  *id = record->parent;
  return record->move;
}

Path
stored_get_path (const Search *search, StateId id)
{
  int depth = store_get (stored_get_store (search), id)->depth;

  return search_trace_path (search, STATE_SIDE (id), id, depth, climb);
}

void
stored_preview_record (QueuePreview *queue, int index, const Store *store, StateId id)
{
  queue->shown[index] = store_get_text (store, id);
  queue->ids[index] = id;
  queue->nodes[index] = store_get_node (store, id);
  queue->depths[index] = store_get (store, id)->depth;
}

void
stored_begin_run (StoredSearch *self)
{
  if (!self->leads)
    store_begin_reading (self->store);
}

void
stored_end_run (StoredSearch *self)
{
  if (!self->leads)
    store_end_reading (self->store);
}
