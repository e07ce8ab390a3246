/* Walking an input again with one thing changed. A value that falls out of its range is clamped, a
 * missing one is the simplest, and a broken rule discards the attempt. */
#pragma once

#include "judges/problem/language/walk.h"

typedef enum
{
  /* Takes @count out of a size. The lines, places or cases that it counts go from @from on, and
   * the values that it bounds are renumbered. */
  EDIT_SLICE,
  /* Takes out @count cases, from @from on, where they are not counted. */
  EDIT_DROP_CASES,
  /* Takes @count places out of a row of free length, from @from on. */
  EDIT_SHORTEN,
  /* Gives @value to @count values of an item, from @from of its column on. */
  EDIT_SET
} EditKind;

typedef struct
{
  EditKind kind;
  const Item *item;
  /* Which of the item's rows, for a slice or a shortening. */
  guint case_index;
  guint repetition;
  gint64 from;
  gint64 count;
  /* Where a size counts both the rows and the columns of a grid: the first column to go. */
  gint64 from_column;
  gint64 value;
} Edit;

/* NULL if the result is not legal. The walk's work is added to @work. */
Values *replay_edited (const Description *description, const Values *old, const Edit *edit,
                       guint64 *work);
