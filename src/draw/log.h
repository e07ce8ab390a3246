/* What a canvas has painted, as it lies on the screen, so that a test can judge a picture. */
#pragma once

#include "draw/shapes.h"

typedef struct
{
  char *text;
  Rect rect;
  double size;        /* of the font, after all scaling */
  gboolean clipped;   /* a part of it is out of view */
  gboolean shortened; /* it lost its middle to the font's max_width */
} LoggedLabel;

struct CanvasLog
{
  GArray *labels; /* of LoggedLabel; none that is wholly out of view */
  GArray *curves; /* of Curve */
};

CanvasLog *canvas_log_new (void);
void canvas_log_free (CanvasLog *log);

/* These do nothing on a canvas that has no log. */
void canvas_log_label (Canvas *canvas, const char *text, Rect rect, double size,
                       gboolean shortened);
void canvas_log_curve (Canvas *canvas, Curve curve);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CanvasLog, canvas_log_free)
