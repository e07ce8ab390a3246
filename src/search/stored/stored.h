/* What can be asked of any search that stores its states, breadth first or A*.
 *
 * Each answer is as of the search's latest step, although the store may already hold states from
 * the future of its leader. */
#pragma once

#include "search/engine.h"
#include "search/stored/store.h"

/* What has become of a stored state. */
typedef enum
{
  STANDING_OPEN,
  STANDING_EXPANDED,
  STANDING_REPLACED, /* by a shorter way to the same state, while it was open */
} Standing;

const Store *stored_get_store (const Search *search);

/* The records of @side so far are those with an index below this. */
guint32 stored_count (const Search *search, Side side);

/* The record of the shortest way to @state so far, or NO_STATE. */
StateId stored_find (const Search *search, Text state);

Standing stored_get_standing (const Search *search, StateId id);
Path stored_get_path (const Search *search, StateId id);

/* The rest is for the engines. */
typedef struct
{
  guint32 (*count) (const Search *search, Side side);
  /* From the @first record of a state in the store, or NO_STATE, to the one that counts now. */
  StateId (*resolve) (const Search *search, StateId first);
  Standing (*get_standing) (const Search *search, StateId id);
} StoredKind;

/* Each engine's search begins with this. */
typedef struct
{
  Search search;
  const StoredKind *kind;
  Store *store;
  gboolean leads;
} StoredSearch;

/* For a StoreAccess. */
guint64 stored_find_node (const Search *search, Text state);

void stored_preview_record (QueuePreview *queue, int index, const Store *store, StateId id);

/* A follower holds the store's lock while it runs. The leader needs none. */
void stored_begin_run (StoredSearch *search);
void stored_end_run (StoredSearch *search);
