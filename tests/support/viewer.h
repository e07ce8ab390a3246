/* A watched program as the window has it: what it says and shows at a step. */
#pragma once

#include "scenes/walk.h"
#include "support/watching.h"

typedef struct
{
  Watch *watch;
  Walk *walk;
} Viewer;

/* Takes @watch. */
static inline Viewer
viewer_new (Watch *watch)
{
  g_autoptr (Setup) setup = watched_setup_new (watch, TRUE);
  Viewer viewer = { watch, walk_new_whole (setup, (Limits){ 0 }) };

  timeline_wait (viewer.walk->timeline);
  walk_poll (viewer.walk);
  return viewer;
}

static inline void
viewer_clear (Viewer *viewer)
{
  watch_close (viewer->watch);
  walk_free (viewer->walk);
  watch_unref (viewer->watch);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Viewer, viewer_clear)

static inline Moment
go (Viewer *viewer, guint64 step)
{
  cursor_go_to_step (viewer->walk->cursor, step);
  cursor_settle (viewer->walk->cursor);

  Moment moment = moment_of_search (viewer->walk->setup, walk_get_search (viewer->walk));

  step_cache_set_focus (viewer->watch->cache, watched_get_step (&moment));
  step_cache_settle (viewer->watch->cache);
  return moment;
}

static inline void
assert_says (Viewer *viewer, guint64 step, const char *words)
{
  Moment moment = go (viewer, step);
  g_autoptr (GString) sentence = g_string_new (NULL);
  g_autofree char *text = moment_explain (&moment);

  g_string_replace (g_string_assign (sentence, text), "\u00a0", " ", 0);
  assert_contains (sentence->str, words);
}

/* The labels of the scene's items, each followed by |. */
static inline char *
list_labels (Viewer *viewer)
{
  SceneRequest request = { .width = 900, .height = 500, .zoom = 1 };
  GString *labels = g_string_new (NULL);

  walk_prepare_scene (viewer->walk, &request);
  cursor_settle (viewer->walk->cursor);

  g_autoptr (Scene) scene = scene_new (&request);

  for (guint i = 0; i < scene->items->len; i++)
    g_string_append_printf (labels, "%s|", scene_get_item (scene, (int) i)->label);
  return g_string_free (labels, FALSE);
}

static inline void
assert_shows (Viewer *viewer, guint64 step, const char *expected)
{
  go (viewer, step);

  g_autofree char *labels = list_labels (viewer);

  g_assert_cmpstr (labels, ==, expected);
}
