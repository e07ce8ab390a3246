/* What a kind of scene gives the rest of the program: all that depends on how its engine searches.
 * Entries marked "optional" may be left out, and the texts are untranslated. */
#pragma once

#include "scenes/questions/question.h"
#include "scenes/tree/direction.h"
#include "scenes/tree/marks.h"

/* A line in the list of what the search holds on to. Only one with a node leads anywhere. */
typedef struct
{
  char *text;
  guint64 node;
} FrontierEntry;

struct SceneStyle
{
  const Direction *direction;
  /* A scene shows fewer of the cursor's last leaves where they do not fit. */
  gboolean shows_trail;
  const LegendEntry *legend;         /* ends with an empty one */
  const LegendEntry *two_way_legend; /* optional: in its place, for a two-way search */

  /* Adds the items, and places them. */
  void (*build) (Scene *scene, const SceneRequest *request);
  Path (*get_path) (const Scene *scene, const Item *item);
  /* The label of a node in a tree that runs down. */
  char *(*label_node) (const Setup *setup, const Path *path);
  /* Optional: what follows that label, where there is room for it; or NULL. */
  char *(*label_outcome) (const Scene *scene, const Item *item);
  /* Optional, in a tree that runs down: the text on the edge to a labeled node; or NULL. */
  char *(*label_edge) (const Scene *scene, const Item *item);
  /* What has become of a node that is not cut, in a sentence. */
  char *(*describe_node) (const Scene *scene, const Item *item);
  /* Optional: what lies behind the edges, and between them and the items. */
  void (*paint_ground) (const Painter *painter);
  void (*paint_links) (const Painter *painter);
  void (*fold) (Walk *walk, const Scene *scene, const Item *item);
  void (*unfold) (Walk *walk, const Scene *scene, const Item *item);

  /* The counters of a step, on one line. */
  char *(*describe_counts) (const Moment *moment);
  /* The current path, or the queues: an array of FrontierEntry. */
  const char *frontier_title;
  gboolean frontier_grows_at_end;
  void (*list_frontier) (const Moment *moment, const Search *search, GArray *entries);
  /* Optional: what a step out leads to, where that says more than the next solution. */
  const char *step_out_title;

  /* NULL if the next step is not a telling one. */
  Question *(*ask) (const Asker *asker);

  /* The ghost of what @below has searched under a cut, and of the answer that a mistake lost. */
  Ghost (*picture_skipped) (const Walk *below);
  Ghost (*picture_lost) (const Moment *moment, const Solution *right);
  /* Sends the cursor of @mistaken to where it loses the answer @right of the setup @sound. */
  void (*aim_at_loss) (Walk *mistaken, const Setup *sound, const Solution *right);
};

const SceneStyle *style_of (const Setup *setup);

/* An array of FrontierEntry. */
GArray *style_list_frontier (const Moment *moment, const Search *search);

/* For the styles. Takes @text. */
void frontier_add (GArray *entries, char *text, guint64 node);
