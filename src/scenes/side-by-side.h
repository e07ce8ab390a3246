/* Two searches side by side at one scale, with what only one of them does marked. */
#pragma once

#include "draw/canvas.h"
#include "search/outline.h"

typedef struct
{
  const char *title;
  const Outline *outline;
  gboolean finished;
} Contender;

void side_by_side_paint (const Contender contenders[2], Canvas *canvas, Rect area);
