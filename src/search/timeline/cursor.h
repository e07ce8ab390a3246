/* The step on screen: a follower of a timeline, and the nodes that were finished just before it.
 *
 * A move is asked for, and then made by calls of cursor_work(). Until it is complete the cursor
 * stays where it was, and a newer request replaces it.
 */
#pragma once

#include "search/timeline/seeker.h"

typedef struct Cursor Cursor;

/* A node that was cut or left, and the step at which that happened. */
typedef struct
{
  TreeNode node;
  guint64 step;
} Footprint;

typedef enum
{
  ARRIVAL_NONE, /* the cursor has not moved */
  ARRIVAL_EXACT,
  ARRIVAL_NEAREST, /* there is no such step, and this one is the closest */
  ARRIVAL_PASSING, /* it is at the newest step, and will go on with the search */
  ARRIVAL_NEVER,   /* there is no such event, and the cursor has stayed */
} Arrival;

Cursor *cursor_new (Timeline *timeline);
void cursor_free (Cursor *cursor);

const Search *cursor_get_search (const Cursor *cursor);
guint64 cursor_get_step (const Cursor *cursor);

/* The footprints of the last steps, oldest first. */
const GArray *cursor_get_trail (const Cursor *cursor);

/* Whether footprint @index is a cut by one of @techniques, just like its sibling before it. */
gboolean trail_repeats_cut (const GArray *trail, guint index, TechniqueSet techniques);
void cursor_set_trail_length (Cursor *cursor, guint64 steps);

/* A step past the end means the last one. The cursor follows a running search on its way there. */
void cursor_go_to_step (Cursor *cursor, guint64 step);
void cursor_go_to_node (Cursor *cursor, guint64 node);
void cursor_go_to_place (Cursor *cursor, const Place *place);
void cursor_go_to_next (Cursor *cursor, EventSet kinds);
void cursor_go_to_previous (Cursor *cursor, EventSet kinds);
void cursor_step_over (Cursor *cursor);
void cursor_step_out (Cursor *cursor);
void cursor_halt (Cursor *cursor);

/* The goal of the move under way, or NULL. */
const Goal *cursor_get_goal (const Cursor *cursor);

/* Whether the move under way can get no further until the search does. */
gboolean cursor_is_waiting (const Cursor *cursor);

Arrival cursor_work (Cursor *cursor, gint64 deadline);

/* Blocks until the move is complete. */
Arrival cursor_settle (Cursor *cursor);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Cursor, cursor_free)
