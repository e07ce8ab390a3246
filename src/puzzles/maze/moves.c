/* The names of a maze's cells and moves, and its answer. */
#include "puzzles/maze/parts.h"

#include <glib/gi18n.h>
#include <math.h>

/* The estimate for more cells than this would be too large for a double. */
#define MOST_ESTIMATED_CELLS 300

Snippet
maze_name_cell (const MazePlan *plan, int cell)
{
  Spot spot = maze_spot_of (plan, cell);
  Snippet name;

  g_snprintf (name.text, sizeof name.text, "(%d, %d)", spot.row + 1, spot.column + 1);
  return name;
}

char *
maze_move_name (gconstpointer plan, const Path *path)
{
  Spot spot = maze_spot_of (plan, maze_get_cell (plan, path));

  return g_strdup_printf ("%d,%d", spot.row + 1, spot.column + 1);
}

char *
maze_label (gconstpointer data, const Path *path)
{
  int cell = maze_get_cell (data, path);

  return g_strdup (cell == SCAN_CELL ? _ ("Scan") : CELL (data, cell));
}

int
maze_count_moves (const Solution *solution)
{
  return solution->path.length + solution->other_half.length;
}

gint64
maze_get_answer (const MazePlan *plan, const Solution *solution)
{
  if (plan->input->ask == ASK_REGIONS)
    return solution->score;
  if (plan->input->ask == ASK_PATHS)
    return (gint64) solution->count;
  return solution->outcome == OUTCOME_SOLVED ? maze_count_moves (solution) : -1;
}

char *
maze_answer (gconstpointer data, const Solution *solution)
{
  return g_strdup_printf ("%" G_GINT64_FORMAT, maze_get_answer (data, solution));
}

char *
maze_rate (gconstpointer data, const Path *path)
{
  const MazePlan *plan = data;
  int moves = path->length;

  if (plan->input->ask == ASK_PATHS)
    return g_strdup_printf (
      ngettext ("Solved: that is one path, of %d move. How many others can you find?",
                "Solved: that is one path, of %d moves. How many others can you find?", moves),
      moves);

  g_autoptr (Search) search =
    search_new (&(SearchSpec){ &breadth_engine, &maze_breadth_rules, plan });

  search_finish (search, NULL, NULL, NULL, NULL);
  if (search->progress.score == moves)
    return g_strdup_printf (ngettext ("Solved: you did it in %d move, and no way is shorter.",
                                      "Solved: you did it in %d moves, and no way is shorter.",
                                      moves),
                            moves);
  return g_strdup_printf (
    ngettext ("Solved: you did it in %d move, but there is a shorter way. Can you find it?",
              "Solved: you did it in %d moves, but there is a shorter way. Can you find it?",
              moves),
    moves);
}

/* A search that marks for good tries each move of each cell once. One that rubs its marks out has
 * all moves but the one back at each cell of a path. */
double
maze_estimate (gconstpointer data, char **formula)
{
  const MazePlan *plan = data;
  const MazeInput *input = plan->input;
  int cells = input->rows * input->columns;

  if (input->ask != ASK_PATHS)
    {
      *formula = g_strdup_printf ("%d × %d × %d", input->rows, input->columns, plan->n_directions);
      return (double) cells * plan->n_directions;
    }
  *formula =
    g_strdup_printf ("%s%s", cells > MOST_ESTIMATED_CELLS ? "> " : "",
                     format_power (plan->n_directions - 1, MIN (cells, MOST_ESTIMATED_CELLS)).text);
  return pow (plan->n_directions - 1, MIN (cells, MOST_ESTIMATED_CELLS));
}

gboolean
maze_returns_to_start (gconstpointer data, const Path *path)
{
  const MazePlan *plan = data;

  return path->length > 0 && maze_get_cell (plan, path) == plan->start;
}

gboolean
maze_stops_at_goal (gconstpointer data, const Path *path)
{
  const MazePlan *plan = data;

  return USES (plan, FIRST_WAY) && maze_get_cell (plan, path) == plan->goal;
}

gboolean
maze_is_a_star (const Moment *moment)
{
  return moment->setup->strategy->rules == &maze_a_star_rules;
}

const MazeState *
maze_get_state (const Moment *moment)
{
  if (moment->search == NULL || setup_stores_states (moment->setup))
    return NULL;
  return depth_search_get_state (moment->search);
}
