/* The maps and the depth charts of two searches, with what only one of them does marked. */
#pragma once

#include "puzzles/setup.h"
#include "search/outline/outline.h"

typedef struct
{
  const char *title;
  const Setup *setup;
  const Outline *outline;
  gboolean finished;
  const guint64 *excess; /* may be NULL: from side_by_side_find_excess() */
} Contender;

void side_by_side_paint (const Contender contenders[2], Canvas *canvas, Rect area);

/* For each block of @own, how many of its nodes @other lacks. To be freed with g_free(). */
guint64 *side_by_side_find_excess (const Outline *own, const Outline *other);
