/* Whatever a lesson's note names can be read in present mode, on a screen of 1024 by 768.
 *
 * In a Chinese note, every run of Latin letters or digits and every pair of coordinates may be a
 * name. It is one if a node that the search has made by then has that label. */
#include "document/bookmarks.h"
#include "document/lessons.h"
#include "draw/log.h"
#include "scenes/style.h"
#include "scenes/tree/painter.h"
#include "support/support.h"
#include "tutor/lesson.h"

#include <string.h>

#define MOST_STEPS 3000

/* In the pictures' units, of which the screen has about 1.65 pixels each. */
#define WIDTH 605
#define HEIGHT 290
#define LEAST_SIZE 9

typedef struct
{
  cairo_surface_t *surface;
  Canvas canvas;
} Screen;

static void
screen_init (Screen *screen)
{
  screen->surface = cairo_image_surface_create (CAIRO_FORMAT_A8, WIDTH + 16, HEIGHT + 16);
  canvas_init (&screen->canvas, cairo_create (screen->surface), (Palette){ 0 });
  screen->canvas.log = canvas_log_new ();
}

static void
screen_clear (Screen *screen)
{
  canvas_log_free (screen->canvas.log);
  cairo_destroy (screen->canvas.cr);
  cairo_surface_destroy (screen->surface);
  canvas_clear (&screen->canvas);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Screen, screen_clear)

/* Returns whether all its layers, if it has any, are in view. */
static gboolean
paint_tree (Walk *walk, Canvas *canvas, Rect area)
{
  SceneRequest request = {
    .width = area.width, .height = area.height, .zoom = 1, .chooses_zoom = TRUE
  };

  walk_prepare_scene (walk, &request);
  cursor_settle (walk->cursor);

  g_autoptr (Scene) scene = scene_new (&request);

  scene_paint (scene, canvas, area,
               &(Shot){ scene_get_focus (scene, area.width, area.height), NULL, 1 });
  return scene->columns->len == 0 || scene->bounds.width * scene->scale <= area.width + 1;
}

/* As app/tabs/puzzle/page-layout.c shares the screen out. Returns what paint_tree() does. */
static gboolean
paint_screen (Walk *walk, gboolean is_swapped, Canvas *canvas)
{
  const PuzzlePictures *pictures = &walk->setup->puzzle->pictures;
  gboolean has_second = pictures->views[1].paint != NULL;
  double side =
    style_of (walk->setup)->direction->sideways || is_swapped || pictures->leads ? 230 : 285;

  if (is_swapped && pictures->leads)
    side = setup_stores_states (walk->setup) ? 0 : 195;

  Rect upper = { 8, 8, side, has_second ? HEIGHT / 2.0 : HEIGHT };
  Rect small = has_second ? (Rect){ 8, 8 + HEIGHT / 2.0, side, HEIGHT / 2.0 } : upper;
  Rect stage = { 8 + side, 8, WIDTH - side, HEIGHT };
  Moment moment = moment_of_search (walk->setup, walk_get_search (walk));

  if (!pictures->leads)
    pictures->views[0].paint (&moment, canvas, upper, 1);
  if (has_second || pictures->leads)
    pictures->views[has_second].paint (&moment, canvas, is_swapped ? stage : small, 1);
  return side > 0 && paint_tree (walk, canvas, is_swapped ? small : stage);
}

/* The labels that can be read, with a | around each. Letters that are painted one by one, side by
 * side, make one word. */
static char *
read_screen (const Screen *screen)
{
  const GArray *labels = screen->canvas.log->labels;
  GString *text = g_string_new (NULL);
  Rect last = { 0 };

  for (guint i = 0; i < labels->len; i++)
    {
      const LoggedLabel *label = &g_array_index (labels, LoggedLabel, i);
      gboolean goes_on = g_ascii_isalpha (label->text[0]) && label->rect.y == last.y
                         && ABS (label->rect.x - last.x - last.width) < label->size / 4;

      if (label->clipped || label->shortened || label->size < LEAST_SIZE)
        continue;
      g_string_append_printf (text, "%s%s", goes_on ? "" : "|", label->text);
      last = label->rect;
    }
  g_string_append_c (text, '|');
  return g_string_free (text, FALSE);
}

static gboolean
shows_word (const char *screen, const char *word)
{
  g_autofree char *pattern = g_strdup_printf ("(?<![A-Za-z0-9])\\Q%s\\E(?![A-Za-z0-9])", word);

  return g_regex_match_simple (pattern, screen, 0, 0);
}

/* A cell can also be found by the numbers of its row and its column. */
static gboolean
shows_name (const char *screen, const char *name)
{
  if (shows_word (screen, name))
    return TRUE;
  if (name[0] != '(')
    return FALSE;

  g_auto (GStrv) parts = g_regex_split_simple ("[(), ]+", name, 0, 0);
  g_autofree char *row = g_strdup_printf ("|%s|", parts[1]);
  g_autofree char *column = g_strdup_printf ("|%s|", parts[2]);

  return strstr (screen, row) != NULL && strstr (screen, column) != NULL;
}

static GHashTable *
list_node_names (const Setup *setup, guint64 step)
{
  g_autoptr (Search) search = setup_start_search (setup);
  GHashTable *names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint64 i = 0; i <= MIN (step, MOST_STEPS); i++)
    {
      search_run (search, 1, NULL, NULL);

      Moment moment = moment_of_search (setup, search);

      if (moment.kind == EVENT_VISIT)
        g_hash_table_add (names, setup_label_node (setup, &moment.path));
    }
  return names;
}

static void
check_names (const char *place, const char *note, GHashTable *names, const Screen *screen)
{
  g_autoptr (GRegex) regex = g_regex_new ("\\(\\d+, \\d+\\)|[A-Za-z0-9]+", 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  g_autoptr (GString) plain = g_string_new (note);
  g_autofree char *shown = read_screen (screen);

  g_string_replace (plain, "\u00a0", " ", 0);
  for (g_regex_match (regex, plain->str, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      g_autofree char *name = g_match_info_fetch (match, 0);

      if (!g_hash_table_contains (names, name) || shows_name (shown, name))
        continue;
      g_test_message ("%s: “%s” cannot be read", place, name);
      g_test_fail ();
    }
}

static void
check_bookmark (const char *id, const Document *lesson, int index)
{
  g_auto (SavedPlace) saved = bookmarks_get_place (lesson, index);
  g_autoptr (Setup) setup = document_get_setup_at (lesson, &saved);
  g_autoptr (Walk) walk = walk_new_whole (setup, (Limits){ 0 });
  g_autoptr (GHashTable) names = list_node_names (setup, saved.step);
  g_autofree char *group = g_strdup_printf ("Bookmark %d", index + 1);
  g_autofree char *place = g_strdup_printf ("%s, %s", id, group);
  g_autofree char *note = g_key_file_get_string (lesson->keys, group, "Note[zh_CN]", NULL);
  g_auto (Screen) screen = { 0 };

  timeline_set_horizon (walk->timeline, saved.step + MOST_STEPS);
  timeline_wait (walk->timeline);
  walk_poll (walk);
  saved_place_aim (&saved, setup, walk->cursor);
  cursor_settle (walk->cursor);
  screen_init (&screen);

  gboolean is_whole = paint_screen (walk, bookmarks_get_swapped (lesson, index), &screen.canvas);

  check_names (place, note, names, &screen);
  if (!is_whole && g_regex_match_simple ("棵树|树[上里中]", note, 0, 0))
    {
      g_test_message ("%s: the note points to a tree that is partly out of view", place);
      g_test_fail ();
    }
}

/* A maze's tree is far wider than the side pane, and half a label would be misread. */
static void
test_whole_layers (void)
{
  g_autoptr (Setup) setup = setup_from_text ("maze", puzzle_find ("maze")->examples->text, "none");
  g_autoptr (Walk) walk = walk_new_whole (setup, (Limits){ 0 });

  timeline_wait (walk->timeline);
  walk_poll (walk);
  for (guint64 step = 30; step < 120; step += 3)
    {
      g_auto (Screen) screen = { 0 };

      cursor_go_to_step (walk->cursor, step);
      cursor_settle (walk->cursor);
      screen_init (&screen);

      Rect area = { 8, 8, 300 + step, HEIGHT };
      const GArray *labels = screen.canvas.log->labels;

      g_assert_false (paint_tree (walk, &screen.canvas, area) && step > 60);
      for (guint i = 0; i < labels->len; i++)
        {
          Rect rect = g_array_index (labels, LoggedLabel, i).rect;

          g_assert_false (rect.x < area.x && rect.x + rect.width > area.x);
          g_assert_false (rect.x < area.x + area.width
                          && rect.x + rect.width > area.x + area.width);
        }
    }
}

/* This note compares a board with that of the first move, which lies far to its left. */
static void
test_kept_node (void)
{
  g_autoptr (Document) lesson = lessons_load ("03-same-swap-twice");
  g_auto (SavedPlace) saved = bookmarks_get_place (lesson, 4);
  g_autoptr (Setup) setup = document_get_setup_at (lesson, &saved);
  g_autoptr (Walk) walk = walk_new_whole (setup, (Limits){ 0 });
  SceneRequest request = { .width = 290, .height = HEIGHT, .zoom = 1, .chooses_zoom = TRUE };

  timeline_wait (walk->timeline);
  walk_poll (walk);
  lesson_keep_nodes (lesson, walk);
  saved_place_aim (&saved, setup, walk->cursor);
  cursor_settle (walk->cursor);
  walk_prepare_scene (walk, &request);
  cursor_settle (walk->cursor);

  g_autoptr (Scene) scene = scene_new (&request);
  const Item *first = scene_get_item (scene, 1);
  Point center = scene_get_focus (scene, request.width, request.height);

  g_assert_cmpuint (first->node.node, ==, 1);
  g_assert_cmpfloat ((center.x - first->at.x + first->width / 2) * scene->scale, <=,
                     request.width / 2);
}

/* test-pictures.c reads the map. */
static void
test_lessons (void)
{
  g_auto (GStrv) ids = lessons_list ();

  for (char **id = ids; *id != NULL; id++)
    {
      g_autoptr (Document) lesson = lessons_load (*id);

      for (int i = 0; i < bookmarks_count (lesson); i++)
        if (!bookmarks_get_shows_map (lesson, i))
          check_bookmark (*id, lesson, i);
    }
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/notes/lessons", test_lessons);
  g_test_add_func ("/notes/whole-layers", test_whole_layers);
  g_test_add_func ("/notes/kept-node", test_kept_node);
  return g_test_run ();
}
