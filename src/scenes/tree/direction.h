/* All that depends on which way the depth of a scene runs. */
#pragma once

#include "draw/label.h"
#include "draw/shapes.h"
#include "scenes/tree/scene.h"

typedef struct Painter Painter;

typedef struct
{
  gboolean sideways;
  Font font;           /* of the nodes */
  double edge_spacing; /* between the plain edges that are worth drawing */
  gboolean has_titles; /* along its top, where they must not fade */

  /* The room that an item takes, with its marks. */
  Rect (*get_extent) (const Item *item);
  /* Where an item that fills @rect has its cross or its star. */
  Point (*locate_mark) (const Item *item, Rect rect);
  /* The edge between two items. */
  Curve (*connect) (const Painter *painter, int first, int second);
  void (*paint_fold) (const Item *item, Canvas *canvas, Rect rect);

  /* The center of a viewport of this size that is to show @wanted. */
  Point (*frame) (const Scene *scene, Point wanted, double width, double height);
  /* By what factor the siblings are too many for the viewport. */
  double (*measure_overflow) (const Scene *scene, const SceneRequest *request);
  /* A scene that is too large, built anew to be seen whole. NULL if it cannot be. */
  Scene *(*sum_up) (const Scene *scene, const SceneRequest *request);
} Direction;

extern const Direction direction_down;
extern const Direction direction_across;
