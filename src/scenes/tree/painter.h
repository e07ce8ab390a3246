/* Painting a scene, with its nodes on their way from where the last scene had them. */
#pragma once

#include "scenes/tree/scene.h"

/* Where the items of a scene were. */
typedef struct Glide Glide;

typedef struct
{
  Point center;      /* the point of the scene in the middle of the viewport */
  const Glide *from; /* may be NULL */
  double time;       /* from 0 to 1 */
} Shot;

/* The items as @shot shows them. */
Glide *glide_new (const Scene *scene, const Shot *shot);
void glide_free (Glide *glide);

void scene_paint (const Scene *scene, Canvas *canvas, Rect area, const Shot *shot);

/* The tree in the DOT language. */
char *scene_write_dot (const Scene *scene);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Glide, glide_free)
