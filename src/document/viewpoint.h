/* A set of techniques and a place, as a group of a .puzzle file holds them. */
#pragma once

#include "puzzles/problem.h"
#include "search/cursor.h"

typedef struct
{
  gboolean has_techniques;
  TechniqueSet techniques;
  gboolean has_step;
  guint64 step;
  gboolean has_place;
  EventKind event;
  GStrv path; /* as text, since moves mean nothing until the techniques are settled */
} Viewpoint;

/* What it cannot understand is left out, with a warning that points into @text. Both may be NULL.
 */
Viewpoint viewpoint_read (GKeyFile *keys, const char *group, const Puzzle *puzzle, const char *text,
                          GPtrArray *warnings);
void viewpoint_write (const Viewpoint *viewpoint, GKeyFile *keys, const char *group,
                      const Puzzle *puzzle);
Viewpoint viewpoint_of_search (const Problem *problem, const Search *search);
void viewpoint_clear (Viewpoint *viewpoint);

/* The path wins over the step. Returns FALSE if only a part of the path is legal in @problem. */
gboolean viewpoint_aim (const Viewpoint *viewpoint, const Problem *problem, Cursor *cursor);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Viewpoint, viewpoint_clear)
