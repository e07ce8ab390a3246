/* Making a maze, and writing it as text. */
#include "puzzles/maze/input.h"

#include <string.h>

/* A longer list would pass the limit on lines, and a drawing is shorter anyway. */
#define MOST_LISTED_WALLS 1000

const char *const maze_ask_names[N_ASKS + 1] = { "way", "paths", "regions", NULL };
const char *const maze_gait_names[N_GAITS + 1] = { "4", "8", "knight", NULL };

static gsize
size_of_input (int rows, int columns)
{
  return sizeof (MazeInput) + (gsize) rows * columns;
}

MazeInput *
maze_input_new (int rows, int columns)
{
  MazeInput *input = g_atomic_rc_box_alloc0 (size_of_input (rows, columns));

  input->rows = rows;
  input->columns = columns;
  input->goal = (Spot){ rows - 1, columns - 1 };
  return input;
}

MazeInput *
maze_input_copy (const MazeInput *input)
{
  MazeInput *copy = maze_input_new (input->rows, input->columns);

  memcpy (copy, input, size_of_input (input->rows, input->columns));
  copy->later_cases = 0;
  return copy;
}

/* The next case begins at a multiple of an int. */
static gsize
size_of_case (const MazeInput *input)
{
  return (size_of_input (input->rows, input->columns) / sizeof (int) + 1) * sizeof (int);
}

static MazeInput *
get_next_case (const MazeInput *input)
{
  return (gpointer) ((const guint8 *) input + size_of_case (input));
}

MazeInput *
maze_input_join (const GPtrArray *cases)
{
  gsize size = 0;

  for (guint i = 0; i < cases->len; i++)
    size += size_of_case (cases->pdata[i]);

  MazeInput *all = g_atomic_rc_box_alloc0 (size);
  MazeInput *place = all;

  for (guint i = 0; i < cases->len; i++)
    {
      const MazeInput *input = cases->pdata[i];

      memcpy (place, input, size_of_input (input->rows, input->columns));
      place->later_cases = (int) (cases->len - 1 - i);
      place = get_next_case (place);
    }
  return all;
}

int
maze_count_cases (gconstpointer data)
{
  return ((const MazeInput *) data)->later_cases + 1;
}

gpointer
maze_pick_case (gconstpointer data, int index)
{
  const MazeInput *input = data;

  for (int i = 0; i < index; i++)
    input = get_next_case (input);
  return maze_input_copy (input);
}

void
maze_input_unref (MazeInput *input)
{
  g_atomic_rc_box_release (input);
}

static int
count_walls (const MazeInput *input)
{
  int count = 0;

  for (int i = 0; i < input->rows * input->columns; i++)
    count += input->walls[i];
  return count;
}

static gboolean
has_ends_in_corners (const MazeInput *input)
{
  return spot_equal (input->start, (Spot){ 0, 0 })
         && spot_equal (input->goal, (Spot){ input->rows - 1, input->columns - 1 });
}

/* Says only what differs from the form's own question and moves. */
static GString *
begin_text (const MazeInput *input, Ask usual_ask, Gait usual_gait)
{
  GString *text = g_string_new (NULL);

  if (input->ask != usual_ask)
    g_string_append_printf (text, "ask=%s ", maze_ask_names[input->ask]);
  if (input->gait != usual_gait)
    g_string_append_printf (text, "moves=%s ", maze_gait_names[input->gait]);
  if (text->len > 0)
    text->str[text->len - 1] = '\n';
  return text;
}

static void
append_ends (GString *text, const MazeInput *input)
{
  g_string_append_printf (text, "%d %d %d %d\n", input->start.row + 1, input->start.column + 1,
                          input->goal.row + 1, input->goal.column + 1);
}

/* @signs are those of an open cell and of a wall. Returns where the rows begin in @text. */
static gsize
append_rows (GString *text, const MazeInput *input, const char *signs)
{
  g_string_append_printf (text, "%d %d\n", input->rows, input->columns);

  gsize first = text->len;

  for (int row = 0; row < input->rows; row++)
    {
      for (int column = 0; column < input->columns; column++)
        g_string_append_c (text, signs[maze_is_wall (input, (Spot){ row, column })]);
      g_string_append_c (text, '\n');
    }
  return first;
}

static void
append_drawing (GString *text, const MazeInput *input)
{
  gsize first = append_rows (text, input, ".#");
  gboolean can_be_marked = !spot_equal (input->start, input->goal)
                           && !maze_is_wall (input, input->start)
                           && !maze_is_wall (input, input->goal);

  if (input->ask == ASK_REGIONS && has_ends_in_corners (input))
    return;
  if (can_be_marked)
    {
      /* Each row above a cell has a line break too. */
      text->str[first + maze_index (input, input->start) + input->start.row] = 'S';
      text->str[first + maze_index (input, input->goal) + input->goal.row] = 'T';
    }
  else
    append_ends (text, input);
}

char *
maze_format_drawing (const MazeInput *input)
{
  GString *text = begin_text (input, ASK_WAY, GAIT_FOUR);

  append_drawing (text, input);
  return g_string_free (text, FALSE);
}

/* All the cases have the same question and the same moves. */
static char *
format_cases (const MazeInput *input)
{
  GString *text = begin_text (input, ASK_WAY, GAIT_FOUR);

  for (int left = maze_count_cases (input); left > 0; left--)
    {
      append_drawing (text, input);
      input = get_next_case (input);
    }
  g_string_append (text, "0 0\n");
  return g_string_free (text, FALSE);
}

static char *
format_list (const MazeInput *input, int walls)
{
  GString *text = begin_text (input, ASK_PATHS, GAIT_FOUR);

  g_string_append_printf (text, "%d %d %d\n", input->rows, input->columns, walls);
  append_ends (text, input);
  for (int row = 0; row < input->rows; row++)
    for (int column = 0; column < input->columns; column++)
      if (maze_is_wall (input, (Spot){ row, column }))
        g_string_append_printf (text, "%d %d\n", row + 1, column + 1);
  return g_string_free (text, FALSE);
}

static char *
format_lakes (const MazeInput *input)
{
  GString *text = begin_text (input, ASK_REGIONS, GAIT_EIGHT);

  append_rows (text, input, "W.");
  return g_string_free (text, FALSE);
}

char *
maze_format (gconstpointer data)
{
  const MazeInput *input = data;
  int walls = count_walls (input);
  /* Without any water, the dots would be read as open cells. */
  gboolean has_water = walls < input->rows * input->columns;

  if (input->later_cases > 0)
    return format_cases (input);
  if (input->ask == ASK_PATHS && walls <= MOST_LISTED_WALLS)
    return format_list (input, walls);
  if (input->ask == ASK_REGIONS && has_water && has_ends_in_corners (input))
    return format_lakes (input);
  return maze_format_drawing (input);
}
