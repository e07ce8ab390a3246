/* Every lesson and example can be read: no label lies on another or is cut off or tiny, and what
 * the step is about is in view. The sizes are those of the panes on a screen of 1024 by 768. */
#include "document/bookmarks.h"
#include "document/lessons.h"
#include "draw/log.h"
#include "scenes/tree/painter.h"
#include "scenes/walk.h"
#include "support/support.h"

#define HORIZON 40000
#define STEPS_SAMPLED 7

typedef struct
{
  const char *name;
  double width;
  double height;
  double least_size; /* in the picture's units */
} Pane;

static const Pane puzzle_panes[] = { { "side", 280, 390, 9 }, { "presented", 240, 265, 6.5 } };
static const Pane crowded_panes[] = { { "wide side", 345, 430, 7 },
                                      { "presented", 260, 290, 5.5 } };
static const Pane narrow_pane = { "presented beside the map", 200, 330, 4.5 };
static const Pane map_panes[] = { { "map", 660, 420, 9 }, { "presented map", 400, 290, 8 } };
static const Pane stage_panes[] = { { "stage", 660, 420, 9 }, { "presented stage", 330, 280, 8 } };

typedef struct
{
  char *name;
  cairo_surface_t *surface;
  Canvas canvas;
} Proof;

/* Only the log is looked at, so the surface need not make pixels. */
static void
proof_begin (Proof *proof, const char *name, const Walk *walk, const Pane *pane)
{
  cairo_rectangle_t extents = { 0, 0, pane->width + 16, pane->height + 16 };

  proof->name =
    g_strdup_printf ("%s, step %" G_GUINT64_FORMAT ", %s", name, walk_get_step (walk), pane->name);
  proof->surface = cairo_recording_surface_create (CAIRO_CONTENT_ALPHA, &extents);
  canvas_init (&proof->canvas, cairo_create (proof->surface), (Palette){ 0 });
  proof->canvas.log = canvas_log_new ();
}

static void
proof_clear (Proof *proof)
{
  canvas_log_free (proof->canvas.log);
  cairo_destroy (proof->canvas.cr);
  cairo_surface_destroy (proof->surface);
  canvas_clear (&proof->canvas);
  g_free (proof->name);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Proof, proof_clear)

/* Goes on after a fault, so that one run lists them all. */
static void
complain_if (gboolean faulty, const Proof *proof, const char *text, const char *fault)
{
  if (!faulty)
    return;
  g_test_message ("%s: “%s” %s", proof->name, text, fault);
  g_test_fail ();
}

static const LoggedLabel *
get_label (const Proof *proof, guint index)
{
  return &g_array_index (proof->canvas.log->labels, LoggedLabel, index);
}

static void
check_labels (const Proof *proof, double least_size, gboolean may_scroll)
{
  for (guint i = 0; i < proof->canvas.log->labels->len; i++)
    {
      const LoggedLabel *label = get_label (proof, i);

      complain_if (label->clipped && !may_scroll, proof, label->text, "is cut off");
      complain_if (label->shortened, proof, label->text, "has lost its middle");
      complain_if (label->size < least_size, proof, label->text, "is too small");
      for (guint j = 0; j < i; j++)
        complain_if (
          rect_overlaps (rect_inset (label->rect, 1), rect_inset (get_label (proof, j)->rect, 1)),
          proof, label->text, "lies on another label");
    }
}

static void
check_edges_are_clear (const Proof *proof)
{
  const CanvasLog *log = proof->canvas.log;

  for (guint i = 0; i < log->labels->len; i++)
    for (guint j = 0; j < log->curves->len; j++)
      complain_if (curve_meets (g_array_index (log->curves, Curve, j), get_label (proof, i)->rect),
                   proof, get_label (proof, i)->text, "hides an edge");
}

static void
check_view (const char *name, const Walk *walk, int index, const Pane *pane)
{
  Moment moment = moment_of_search (walk->setup, walk_get_search (walk));
  g_auto (Proof) proof = { 0 };

  proof_begin (&proof, name, walk, pane);
  walk->setup->puzzle->pictures.views[index].paint (&moment, &proof.canvas,
                                                    (Rect){ 8, 8, pane->width, pane->height }, 1);
  check_labels (&proof, pane->least_size, FALSE);
  if (index > 0)
    check_edges_are_clear (&proof);
}

static Scene *
build_scene (Walk *walk, const Pane *pane)
{
  SceneRequest request = {
    .width = pane->width, .height = pane->height, .zoom = 1, .chooses_zoom = TRUE
  };

  walk_prepare_scene (walk, &request);
  cursor_settle (walk->cursor);
  return scene_new (&request);
}

/* A path from the top may be taller than the view, but never wider. */
static void
check_in_view (const Proof *proof, const Scene *scene, Rect view)
{
  gboolean joined = scene->twin != NO_ITEM && scene->kind != EVENT_DUPLICATE;

  for (guint i = 0; i < scene->items->len; i++)
    {
      const Item *item = scene_get_item (scene, (int) i);
      Rect rect = rect_around (item->at, item->width - 1, item->height - 1);
      const char *text = item->label != NULL ? item->label : "";

      if ((int) i == scene->current || (joined && item->look == LOOK_SOLUTION))
        complain_if (!rect_encloses (view, rect), proof, text, "is out of view");
      else if (item->look == LOOK_PATH && scene->columns == NULL && item->at.y > view.y)
        complain_if (!rect_encloses (view, (Rect){ rect.x, item->at.y, rect.width, 0 }), proof,
                     text, "is on the path, and beyond the side");
      if (joined && item->look == LOOK_SOLUTION)
        complain_if (item->label == NULL, proof, text, "joins the sides, and has no label");
    }
}

static void
check_scene (const char *name, Walk *walk, const Pane *pane)
{
  g_autoptr (Scene) scene = build_scene (walk, pane);
  Point center = scene_get_focus (scene, pane->width, pane->height);
  g_auto (Proof) proof = { 0 };

  proof_begin (&proof, name, walk, pane);
  scene_paint (scene, &proof.canvas, (Rect){ 8, 8, pane->width, pane->height },
               &(Shot){ center, NULL, 1 });
  check_labels (&proof, pane->least_size, TRUE);
  check_in_view (&proof, scene,
                 rect_around (center, pane->width / scene->scale, pane->height / scene->scale));
}

static void
check_map (const char *name, Walk *walk, const Pane *pane)
{
  Map map = mapper_take_map (walk_need_mapper (walk));
  g_auto (Proof) proof = { 0 };

  map.current = walk_get_search (walk);
  proof_begin (&proof, name, walk, pane);
  map_paint (&map, &proof.canvas, (Rect){ 8, 8, pane->width, pane->height });
  check_labels (&proof, pane->least_size, FALSE);
}

static void
check_step (const char *name, Walk *walk)
{
  const View *views = walk->setup->puzzle->pictures.views;

  check_view (name, walk, 0, &narrow_pane);
  for (int i = 0; i < 2; i++)
    {
      check_scene (name, walk, &stage_panes[i]);
      check_map (name, walk, &map_panes[i]);
      for (int view = 0; views[view].paint != NULL; view++)
        {
          gboolean crowded =
            views[view].needs_room != NULL && views[view].needs_room (walk->setup->plan);
          const Pane *roomy = view > 0 ? stage_panes : crowded_panes;

          check_view (name, walk, view, crowded ? &roomy[i] : &puzzle_panes[i]);
        }
    }
}

/* The cursor would wait for ever for a step that lies past @horizon. */
static Walk *
open_walk (const Setup *setup, guint64 horizon)
{
  Walk *walk = walk_new_whole (setup, (Limits){ 0 });

  timeline_set_horizon (walk->timeline, horizon);
  timeline_wait (walk->timeline);
  walk_poll (walk);
  scene_free (build_scene (walk, &stage_panes[0]));
  return walk;
}

/* The first step, the last two and some between. */
static void
check_setup (const char *name, const Setup *setup)
{
  g_autoptr (Walk) walk = open_walk (setup, HORIZON);
  guint64 last = MIN (walk->status.progress.counters.steps, HORIZON) - 1;
  int samples = support_rounds (STEPS_SAMPLED);

  for (int i = 0; i <= samples; i++)
    {
      cursor_go_to_step (walk->cursor, i < samples ? last * i / (samples - 1) : MAX (last, 1) - 1);
      cursor_settle (walk->cursor);
      check_step (name, walk);
    }
}

static void
test_examples (gconstpointer data)
{
  const Puzzle *puzzle = data;

  for (const Example *example = puzzle->examples; example->text != NULL; example++)
    {
      g_autoptr (Setup) setup = setup_from_text (puzzle->id, example->text, "textbook");

      check_setup (example->title, setup);
    }
}

static void
test_hard_inputs (void)
{
  g_auto (GStrv) files = data_list ("hard", ".in");

  for (char **file = files; *file != NULL; file++)
    {
      g_autoptr (Setup) setup = setup_from_data (*file, "best");

      check_setup (*file, setup);
    }
}

static void
test_long_and_leftward (void)
{
  static const char *const inputs[][2] = {
    { "rewrite",
      "a bbbbb\na a0011223344556677889\n667788 b\n00112 b\n233 b\na b\n44559 b\n445 b\n" },
    { "rewrite",
      "xaaaaaaaaaaxxxxxxxxxxxxxxxxxxxxxxx xbbbbbbbbbbxxxxxxxxxxxxxxxxxxxxxxx\nxa xb\nba bb\n" },
    { "rewrite", "אבג דדד\nא ד\nב ד\nג ד\n" },
    { "chain", "3\nשלום\nוםאב\nאבגש\nש\n" },
    { "chain", "1\nababab\na\n" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (inputs); i++)
    {
      g_autoptr (Setup) setup = setup_from_text (inputs[i][0], inputs[i][1], "textbook");
      g_autofree char *name = g_strdup_printf ("input %d", (int) i);

      check_setup (name, setup);
    }
}

static void
check_lesson (const char *name)
{
  g_autoptr (Document) lesson = lessons_load (name);

  for (int i = 0; i < bookmarks_count (lesson); i++)
    {
      g_auto (SavedPlace) place = bookmarks_get_place (lesson, i);
      g_autoptr (Setup) setup = document_get_setup_at (lesson, &place);
      g_autoptr (Walk) walk = open_walk (setup, place.step + HORIZON);

      saved_place_aim (&place, setup, walk->cursor);
      cursor_settle (walk->cursor);
      check_step (name, walk);
    }
}

static void
test_lessons (void)
{
  g_auto (GStrv) ids = lessons_list ();

  for (char **id = ids; *id != NULL; id++)
    check_lesson (*id);
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  for (guint i = 0; i < puzzle_count (); i++)
    {
      g_autofree char *path = g_strconcat ("/pictures/examples/", puzzle_at (i)->id, NULL);

      g_test_add_data_func (path, puzzle_at (i), test_examples);
    }
  g_test_add_func ("/pictures/hard-inputs", test_hard_inputs);
  g_test_add_func ("/pictures/long-and-leftward", test_long_and_leftward);
  g_test_add_func ("/pictures/lessons", test_lessons);
  return g_test_run ();
}
