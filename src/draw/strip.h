/* A queue as a row of boxes, with its front and its back labeled. */
#pragma once

#include "draw/canvas.h"

#define STRIP_HEIGHT 58
#define NOT_IN_STRIP G_MAXUINT

typedef struct
{
  char text[48];
  char note[24]; /* under the text; may be empty */
  guint64 id;    /* of its REGION_NODE */
} StripEntry;

typedef struct
{
  const char *title; /* such as "Queue: 12" */
  const char *front;
  const char *back;
  Ink ink;
  guint length;
  guint lit;            /* the entry to light, which is shown wherever it stands; or NOT_IN_STRIP */
  gboolean favors_back; /* as for a stack: it is the front that a long one loses */
  /* Is asked only for the few entries that are shown. The front is 0. */
  void (*get_entry) (gconstpointer data, guint index, StripEntry *entry);
  gconstpointer data;
} Strip;

/* @area should be STRIP_HEIGHT high. A long queue loses its middle. */
void strip_paint (const Strip *strip, Canvas *canvas, Rect area);
