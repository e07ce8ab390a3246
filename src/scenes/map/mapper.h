/* Keeps the map of a search up to date, and replays a subtree to look closer at it. */
#pragma once

#include "scenes/map/map.h"
#include "search/timeline/timeline.h"

typedef struct Mapper Mapper;

/* It follows @timeline, which must outlive it, and so must @setup. */
Mapper *mapper_new (const Setup *setup, Timeline *timeline);
void mapper_free (Mapper *mapper);

/* Returns whether the map has changed. */
gboolean mapper_work (Mapper *mapper, gint64 deadline);

/* Whether mapper_work() has something to do right now, and whether it never will again. */
gboolean mapper_is_busy (const Mapper *mapper);
gboolean mapper_is_settled (const Mapper *mapper);

/* Blocks until the search rests and the map is complete. */
void mapper_settle (Mapper *mapper);

/* Its outline is NULL at first. It is valid until the next call of mapper_work(). */
Map mapper_get_map (const Mapper *mapper);

/* The same, but never without an outline. It does not wait for the search. */
Map mapper_take_map (Mapper *mapper);

/* The map stays as it is until there is something to show of @root. */
void mapper_zoom (Mapper *mapper, const OutlineRoot *root);
const OutlineRoot *mapper_get_root (const Mapper *mapper);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Mapper, mapper_free)
