/* A strategy, a set of techniques and a place, as a group of a .puzzle file holds them. */
#pragma once

#include "puzzles/setup.h"
#include "search/timeline/cursor.h"

typedef struct
{
  gboolean has_techniques;
  TechniqueSet techniques;
  gboolean has_step;
  guint64 step;
  gboolean has_place;
  EventKind event;
  GStrv path;               /* as text, since moves mean nothing until the techniques are settled */
  const Strategy *strategy; /* or NULL, for the usual one */
} SavedPlace;

/* What it cannot understand is left out, with a warning that points into @text. Both may be NULL.
 */
SavedPlace saved_place_read (GKeyFile *keys, const char *group, const Puzzle *puzzle,
                             const char *text, GPtrArray *warnings);
void saved_place_write (const SavedPlace *saved, GKeyFile *keys, const char *group,
                        const Puzzle *puzzle);
SavedPlace saved_place_of_search (const Setup *setup, const Search *search);

/* Whether @setup has the strategy and the techniques of @saved. */
gboolean saved_place_is_in (const SavedPlace *saved, const Setup *setup);
void saved_place_clear (SavedPlace *saved);

/* The path wins over the step. Returns FALSE if only a part of the path is legal in @setup. */
gboolean saved_place_aim (const SavedPlace *saved, const Setup *setup, Cursor *cursor);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SavedPlace, saved_place_clear)
