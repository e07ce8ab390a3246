/* A worksheet's key is what a student gets by following its rules.
 *
 * The student here knows the moves in their order, what each cut says of a node, and which states
 * the steps before the question have stored. It never sees the step that answers the question. */
#include "document/bookmarks.h"
#include "document/lessons.h"
#include "puzzles/strategies/queues.h"
#include "support/support.h"
#include "text/format.h"
#include "tools/generate.h"
#include "tools/paper/exercises.h"
#include "tools/paper/worksheet.h"

#include <stdlib.h>
#include <string.h>

#define TREE_ROOM ((Rect){ 0, 0, 560, 480 })

typedef struct
{
  const Setup *setup;
  int best;
  Path last;             /* the node of the latest step */
  GHashTable *stored[2]; /* for each side, the least depth of each state by its label */
  GPtrArray *queue;      /* the labels of the forward side's waiting states */
} Student;

static void
student_clear (Student *self)
{
  g_hash_table_unref (self->stored[SIDE_FORWARD]);
  g_hash_table_unref (self->stored[SIDE_BACKWARD]);
  g_ptr_array_unref (self->queue);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Student, student_clear)

static void
note_step (Student *self, const Moment *moment)
{
  guint index = 0;

  self->best = moment->solution.score;
  self->last = moment->path;
  if (!setup_stores_states (self->setup))
    return;

  g_autofree char *label = setup_label_node (self->setup, &moment->path);

  if (moment->kind == EVENT_VISIT)
    g_hash_table_insert (self->stored[moment->path.side], g_strdup (label),
                         GINT_TO_POINTER (moment->path.length));
  if (moment->path.side != SIDE_FORWARD)
    return;
  if (moment->kind == EVENT_VISIT)
    g_ptr_array_add (self->queue, g_strdup (label));
  if (moment->kind == EVENT_EXPAND
      && g_ptr_array_find_with_equal_func (self->queue, label, g_str_equal, &index))
    g_ptr_array_remove_index (self->queue, index);
}

static Student
follow_search (const Setup *setup, guint64 steps)
{
  g_autoptr (Search) search = setup_start_search (setup);
  Student student = { setup, .queue = g_ptr_array_new_with_free_func (g_free) };

  for (Side side = SIDE_FORWARD; side <= SIDE_BACKWARD; side++)
    student.stored[side] = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  for (guint64 i = 0; i < steps; i++)
    {
      search_run (search, 1, NULL, NULL);

      Moment moment = moment_of_search (setup, search);

      note_step (&student, &moment);
    }
  return student;
}

static const Technique *
find_cut (const Student *self, const Path *path)
{
  Verdict verdict = setup_judge (self->setup, path, self->best);

  return IS_CUT (verdict) ? &self->setup->puzzle->techniques[verdict] : NULL;
}

/* The next move of the node at @depth on the latest path, passing over those that are cut. */
static gboolean
find_next_move (const Student *self, int depth, Path *next)
{
  Path parent = path_prefix (&self->last, depth);
  g_autoptr (GArray) moves = setup_list_moves (self->setup, &parent);
  gboolean is_untried = self->last.length == depth;

  for (guint i = 0; i < moves->len; i++)
    {
      Move move = g_array_index (moves, Move, i);

      *next = path_child (&parent, move);
      if (!is_untried)
        is_untried = move == path_get (&self->last, depth);
      else if (find_cut (self, next) == NULL)
        return TRUE;
      else if (find_cut (self, next)->ends_loop)
        return FALSE;
    }
  return FALSE;
}

static char *
choose_move (const Student *self, int depth)
{
  Path next;

  if (!find_next_move (self, depth, &next))
    return g_strdup ("None: it gives up here");
  return setup_label_move (self->setup, &next);
}

static char *
choose_return (const Student *self, int stuck_depth)
{
  Path next;

  for (int depth = stuck_depth - 1; depth >= 0; depth--)
    if (find_next_move (self, depth, &next))
      {
        Path path = path_prefix (&self->last, depth);
        g_autofree char *label = setup_label_node (self->setup, &path);

        return g_strdup_printf ("%s (depth %d)", BRIEF (label), depth);
      }
  return g_strdup ("Nowhere: it ends");
}

static gboolean
runs_line (const Setup *setup, const char *text)
{
  for (const CodeLine *line = setup->strategy->code; line->text != NULL; line++)
    if (setup_runs_line (setup, line) && g_str_equal (line->text, text))
      return TRUE;
  return FALSE;
}

static char *
choose_fate (const Student *self, const Path *path)
{
  const Technique *cut = find_cut (self, path);

  if (cut != NULL)
    return g_strconcat ("Cut: ", cut->title, NULL);
  if (!setup_stores_states (self->setup))
    return g_strdup ("Not cut");

  g_autofree char *label = setup_label_node (self->setup, path);
  gpointer depth = NULL;
  gboolean is_stored = g_hash_table_lookup_extended (self->stored[path->side], label, NULL, &depth);

  /* With late marks, a cell that still waits has none. */
  if (runs_line (self->setup, "queue it")
      && g_ptr_array_find_with_equal_func (self->queue, label, g_str_equal, NULL))
    is_stored = FALSE;
  /* This line does not ask how long the way is. */
  if (runs_line (self->setup, "if the result is stored: skip it"))
    depth = NULL;
  if (is_stored && GPOINTER_TO_INT (depth) <= path->length)
    return g_strdup ("It is a duplicate");
  if (!g_hash_table_contains (self->stored[OTHER_SIDE (path->side)], label))
    return g_strdup ("It is stored");
  return g_strdup (setup_is_two_way (self->setup) ? "The sides meet" : "It is the target");
}

static char *
choose_lowest_f (const Question *question)
{
  const char *best = NULL;
  long lowest = G_MAXLONG;

  for (guint i = 0; i < question->choices->len; i++)
    {
      const char *choice = question->choices->pdata[i];
      long g = strtol (choice + strlen ("g = "), NULL, 10);
      long f = g + strtol (strrchr (choice, ' '), NULL, 10);

      if (f < lowest)
        best = choice;
      lowest = MIN (lowest, f);
    }
  return g_strdup (best);
}

static char *
choose_side (const Student *self, const Moment *shown)
{
  const QueuePreview *queues = shown->details.queues;
  gboolean goes_backward = queues[SIDE_BACKWARD].length < queues[SIDE_FORWARD].length;

  /* The first turn follows the visit of the target. */
  if (runs_line (self->setup, "for each side in turn:"))
    goes_backward = self->last.side == SIDE_FORWARD;
  return g_strdup (goes_backward ? "Backward, from the target" : "Forward, from the start");
}

static char *
answer (const Student *self, const Exercise *exercise)
{
  const Question *question = exercise->question;

  if (question->has_preview)
    return choose_fate (self, &question->preview.path);
  if (strstr (question->text, "which move comes next") != NULL)
    return choose_move (self, exercise->shown.path.length);
  if (strstr (question->text, "go back to") != NULL)
    return choose_return (self, exercise->shown.path.length);
  if (strstr (question->text, "joined the queue") != NULL)
    return g_strdup (self->queue->pdata[0]);
  if (strstr (question->text, "open nodes") != NULL)
    return choose_lowest_f (question);
  assert_contains (question->text, "Which side");
  return choose_side (self, &exercise->shown);
}

/* Returns the number of questions. */
static guint
check_key (const Setup *setup)
{
  g_autoptr (Walk) walk = walk_new_whole (setup, (Limits){ 0 });
  g_autoptr (GPtrArray) exercises = exercises_choose (walk, 7, TREE_ROOM);

  g_assert_nonnull (setup->puzzle->order);
  /* The search may stop there, and then a later step would be waited for in vain. */
  g_assert_cmpuint (walk_get_step (walk), <, EXERCISE_HORIZON);
  for (guint i = 0; i < exercises->len; i++)
    {
      const Exercise *exercise = exercises->pdata[i];
      const Question *question = exercise->question;
      g_auto (Student) student = follow_search (setup, exercise->outcome.counters.steps - 1);
      g_autofree char *given = answer (&student, exercise);
      const char *key = question->choices->pdata[question->right];

      if (!g_str_equal (given, key))
        g_test_fail_printf ("%s The rules give “%s”, and the key “%s” (step %d)", question->text,
                            given, key, (int) exercise->outcome.counters.steps - 1);
      for (int choice = 0; choice < (int) question->choices->len; choice++)
        g_assert_cmpint (question_is_right (question, choice), ==, choice == question->right);
    }
  return exercises->len;
}

static void
test_lesson (gconstpointer id)
{
  g_autoptr (Document) lesson = lessons_load (id);
  g_autoptr (Setup) usual = document_get_setup (lesson, 0);
  g_autoptr (Setup) setup = worksheet_find_search (lesson, usual);

  /* That lesson has a single word, and so no choice to ask about. */
  g_assert_cmpint (check_key (setup) == 0, ==, g_str_equal (id, "13-shortest-overlap"));
}

static void
test_opening (gconstpointer data)
{
  const Puzzle *puzzle = data;
  g_autoptr (Setup) usual = setup_from_text (puzzle->id, puzzle->examples->text, "textbook");

  for (const Strategy *strategy = puzzle_get_strategies (puzzle, usual->input);
       strategy->name != NULL; strategy++)
    {
      g_autoptr (Setup) setup = setup_vary_strategy (usual, strategy);

      g_assert_cmpuint (check_key (setup), >, 0);
    }
}

/* These searches go on far past the last step that may be asked about. */
static void
test_generated (gconstpointer data)
{
  const Puzzle *puzzle = data;

  for (int seed = 1; seed <= support_rounds (3); seed++)
    {
      g_autofree char *text = generate_puzzle (puzzle, SIZE_MEDIUM, seed, NULL);
      g_autoptr (Setup) setup = setup_from_text (puzzle->id, text, "textbook");

      g_assert_cmpuint (check_key (setup), >, 0);
    }
}

int
main (int argc, char **argv)
{
  g_auto (GStrv) ids = lessons_list ();

  support_init (&argc, &argv);
  for (char **id = ids; *id != NULL; id++)
    {
      g_autofree char *path = g_strconcat ("/keys/lessons/", *id, NULL);

      g_test_add_data_func (path, *id, test_lesson);
    }
  for (guint i = 0; i < puzzle_count (); i++)
    {
      g_autofree char *path = g_strconcat ("/keys/openings/", puzzle_at (i)->id, NULL);
      g_autofree char *generated = g_strconcat ("/keys/generated/", puzzle_at (i)->id, NULL);

      g_test_add_data_func (path, puzzle_at (i), test_opening);
      g_test_add_data_func (generated, puzzle_at (i), test_generated);
    }
  return g_test_run ();
}
