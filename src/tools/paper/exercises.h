/* Choosing questions for paper, where all are seen at once: no tree shows another's answer. */
#pragma once

#include "scenes/questions/question.h"

/* The steps that are asked about. A student can still follow a search this far by hand. */
#define EXERCISE_HORIZON 160

typedef struct
{
  Question *question;
  Moment shown;
  Scene *scene;
  Moment outcome;   /* the step that answers it */
  guint64 telltale; /* the node whose sight would answer it, or NO_NODE */
  Search *search;   /* stays at the step that is shown, for its picture */
} Exercise;

/* At most @most of Exercise, in the order of the search, with trees for @room. They need @walk. */
GPtrArray *exercises_choose (Walk *walk, guint most, Rect room);

gboolean exercise_is_pictured (const Exercise *exercise);

/* The least room in which its whole tree can be read. */
Rect exercise_measure_tree (const Exercise *exercise);
