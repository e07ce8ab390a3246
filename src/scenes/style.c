/* The one place that names the kinds of scene. */
#include "scenes/style.h"

#include "scenes/tree/best-first/best-first.h"
#include "scenes/tree/breadth/breadth.h"
#include "scenes/tree/depth/depth.h"

static const SceneStyle *const styles[N_SCENE_KINDS] = {
  [SCENE_DEPTH] = &depth_style,
  [SCENE_BREADTH] = &breadth_style,
  [SCENE_BEST_FIRST] = &best_first_style,
};

const SceneStyle *
style_of (const Setup *setup)
{
  if (setup->strategy->own_style != NULL)
    return setup->strategy->own_style;
  return styles[setup->strategy->scene];
}

static void
clear_entry (gpointer entry)
{
  g_free (((FrontierEntry *) entry)->text);
}

GArray *
style_list_frontier (const Moment *moment, const Search *search)
{
  GArray *entries = g_array_new (FALSE, FALSE, sizeof (FrontierEntry));

  g_array_set_clear_func (entries, clear_entry);
  style_of (moment->setup)->list_frontier (moment, search, entries);
  return entries;
}

void
frontier_add (GArray *entries, char *text, guint64 node)
{
  FrontierEntry entry = { text, node };

  g_array_append_val (entries, entry);
}
