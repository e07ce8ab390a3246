/* A restless user, who waits for nothing while long searches run. The sanitizers do the judging. */
#include "app/harness.h"

#include "app/widgets/canvas.h"

#define SEED 2024
#define DEEDS 500

static const char *const long_searches[] = {
  "hard/mayan/b35-c10-unsolvable.in",
  "hard/alphametic/n18-worst.in",
  "hard/rewrite/flip-11.in",
  "hard/chain/all-overlap-7.in",
};

static const char *const actions[] = {
  "step",
  "step",
  "step-back",
  "step-over",
  "step-out",
  "advance",
  "retreat",
  "restart",
  "finish",
  "play",
  "play",
  "speed(10)",
  "speed(7)",
  "slower",
  "next-cut",
  "next-cut",
  "previous-cut",
  "next-solution",
  "previous-solution",
  "stop",
  "ghost",
  "ghost",
  "fold",
  "unfold",
  "zoom-in",
  "zoom-out",
  "zoom-out",
  "zoom-reset",
  "overview-in",
  "overview-out",
  "mode::watch",
  "mode::predict",
  "mode::hand",
  "mode::compare",
  "answer(0)",
  "answer(1)",
  "hand-ask",
  "hand-undo",
  "hand-show",
  "go-to-loss",
  "undo",
  "redo",
  "preset::none",
  "preset::textbook",
  "preset::best",
  "tab(0)",
  "tab(1)",
  "tab(2)",
  "tab(3)",
  "edit",
  "code",
  "swap",
  "present",
  "escape",
  "first-bookmark",
  "counterexample",
  "new-puzzle::small",
  "lesson::14-greed",
  "paste",
};

static guint
roll (GRand *dice, gsize sides)
{
  return (guint) g_rand_int_range (dice, 0, (int) sides);
}

static void
do_action (Desk *desk, GRand *dice)
{
  const char *action = actions[roll (dice, G_N_ELEMENTS (actions))];

  if (g_test_verbose ())
    g_test_message ("%s", action);
  activate (desk, action);
}

static void
do_seek (Desk *desk, GRand *dice)
{
  guint64 steps = get_tutor (desk)->walk->status.progress.counters.steps;

  g_action_group_activate_action (
    G_ACTION_GROUP (desk->window), "seek",
    g_variant_new_uint64 ((guint64) (g_rand_double (dice) * 1.1 * (double) steps)));
}

static void
do_switch (Desk *desk, GRand *dice)
{
  const Puzzle *puzzle = get_tutor (desk)->setup->puzzle;
  g_autofree char *action =
    g_strconcat ("technique::", puzzle->techniques[roll (dice, puzzle->n_techniques)].name, NULL);

  activate (desk, action);
}

static void
do_edit (Desk *desk, GRand *dice)
{
  static const char keys[] = "12Aab \n";
  GtkTextBuffer *buffer = get_buffer (desk);
  GtkTextIter at;

  gtk_text_buffer_get_iter_at_offset (buffer, &at, (int) roll (dice, 60));
  if (g_rand_boolean (dice))
    gtk_text_buffer_backspace (buffer, &at, TRUE, TRUE);
  else
    gtk_text_buffer_insert_interactive (buffer, &at, &keys[roll (dice, sizeof keys - 1)], 1, TRUE);
}

static void
do_open (Desk *desk, GRand *dice)
{
  g_autofree char *path = data_path (long_searches[roll (dice, G_N_ELEMENTS (long_searches))]);

  launch (desk, ARGUMENTS (path));
}

static void
do_hand_move (Desk *desk, GRand *dice)
{
  const Tutor *tutor = get_tutor (desk);
  g_autoptr (GArray) moves = tutor->mode == MODE_HAND ? hand_list_moves (tutor->sides.hand) : NULL;
  guint choice = roll (dice, 1000);

  if (moves != NULL && moves->len > 0)
    g_action_group_activate_action (
      G_ACTION_GROUP (desk->window), "hand-move",
      g_variant_new_int32 (g_array_index (moves, Move, choice % moves->len)));
}

static void
point_and_click (GtkWidget *canvas, Point share, gboolean click)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (canvas);
  double x = share.x * gtk_widget_get_width (canvas);
  double y = share.y * gtk_widget_get_height (canvas);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_EVENT_CONTROLLER_MOTION (controller))
        g_signal_emit_by_name (controller, "motion", x, y);
      if (GTK_IS_GESTURE_CLICK (controller) && click)
        g_signal_emit_by_name (controller, "released", 1, x, y);
    }
}

static void
touch_canvases (GtkWidget *widget, Point share, gboolean click)
{
  if (ST_IS_CANVAS (widget) && gtk_widget_get_mapped (widget))
    point_and_click (widget, share, click);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    touch_canvases (child, share, click);
}

static void
do_pointing (Desk *desk, GRand *dice)
{
  for (int i = 0; i < 30; i++)
    {
      double x = g_rand_double (dice);

      touch_canvases (GTK_WIDGET (desk->window), (Point){ x, g_rand_double (dice) }, i % 6 == 0);
    }
}

static void
do_bookmark (Desk *desk, GRand *dice)
{
  tutor_add_bookmark (get_tutor (desk));
}

static void
start (Desk *desk)
{
  launch (desk, ARGUMENTS ("--max-memory", "64"));
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (desk->window)), CLASSIC_SAMPLE);
}

/* Whatever is open or under way goes with the window. */
static void
do_close (Desk *desk, GRand *dice)
{
  static const char *const last[] = { "finish",     "bookmarks",         "check-output", "lessons",
                                      "go-to-step", "new-puzzle::large", "paste" };

  activate (desk, last[roll (dice, G_N_ELEMENTS (last))]);
  close_window (desk);
  wait_until (find_dialog (GTK_TYPE_WINDOW) == NULL);
  start (desk);
}

static const struct
{
  guint weight; /* of 100 */
  void (*call) (Desk *desk, GRand *dice);
} deeds[] = { { 58, do_action },  { 9, do_seek },     { 6, do_switch },
              { 5, do_edit },     { 7, do_open },     { 4, do_hand_move },
              { 8, do_pointing }, { 1, do_bookmark }, { 2, do_close } };

static void
do_something (Desk *desk, GRand *dice)
{
  guint deed = 0;

  for (guint rest = roll (dice, 100); rest >= deeds[deed].weight; deed++)
    rest -= deeds[deed].weight;
  deeds[deed].call (desk, dice);
  if (roll (dice, 3) == 0)
    wait_for_frame (desk->window);
  while (find_dialog (ADW_TYPE_MESSAGE_DIALOG) != NULL)
    respond ("Save Changes?", "discard");
}

static void
assert_sane (Desk *desk)
{
  const Tutor *tutor = get_tutor (desk);
  g_autofree char *text =
    tutor->setup->puzzle->text.format (tutor_get_document (tutor)->detection.input);

  assert_searches (desk, text);
  g_assert_cmpuint (get_step (desk) + 1, ==, tutor->moment.counters.steps);
  g_assert_cmpint (is_on (desk, "play"), ==, tutor->playback.playing);
  g_assert_cmpint (tutor->navigation.bookmark, <, tutor_count_bookmarks (tutor));
}

static void
test_stress (Desk *desk)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (g_test_thorough () ? g_test_rand_int () : SEED);

  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
  start (desk);
  for (int i = 0; i < 8; i++)
    do_open (desk, dice);
  for (int i = 0; i < support_rounds (DEEDS); i++)
    {
      do_something (desk, dice);
      assert_sane (desk);
    }
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  harness_add ("/window/stress", test_stress);
  return harness_run ();
}
