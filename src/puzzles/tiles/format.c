/* Tiles as text: its input, its moves and its answer. */
#include "puzzles/tiles/parts.h"

#include <glib/gi18n.h>

static void
write_grid (GString *text, const TileBoard *board, int side)
{
  for (int cell = 0; cell < side * side; cell++)
    g_string_append_printf (text, "%d%c", board->tiles[cell], (cell + 1) % side == 0 ? '\n' : ' ');
}

static void
write_line (GString *text, const TileBoard *board, int side, const char *between, char blank)
{
  for (int cell = 0; cell < side * side; cell++)
    {
      if (cell > 0)
        g_string_append (text, between);
      if (board->tiles[cell] == BLANK)
        g_string_append_c (text, blank);
      else
        g_string_append_printf (text, "%d", board->tiles[cell]);
    }
}

char *
tiles_write_goal (gconstpointer data)
{
  const TilesInput *input = data;
  GString *text = g_string_new (NULL);

  write_line (text, &input->goal, input->side, input->side == 3 ? "" : " ", '0');
  return g_string_free (text, FALSE);
}

char *
tiles_write_case (const TilesInput *input)
{
  GString *text = g_string_new (NULL);

  if (input->form == FORM_PAIR || input->side > 3)
    {
      write_grid (text, &input->start, input->side);
      if (input->form == FORM_PAIR)
        write_grid (g_string_append_c (text, '\n'), &input->goal, input->side);
      return g_string_free (text, FALSE);
    }
  if (input->form == FORM_WAY)
    write_line (text, &input->start, input->side, " ", 'x');
  else
    write_line (text, &input->start, input->side, "", '0');
  return g_string_free (g_string_append_c (text, '\n'), FALSE);
}

/* Many cases stand under their count, so that two are not taken for a start and a goal. */
char *
tiles_format (gconstpointer input)
{
  const TilesInput *cases = input;
  int count = tiles_count_cases (input);

  if (count == 1)
    return tiles_write_case (cases);

  GString *text = g_string_new (NULL);

  g_string_append_printf (text, "%d\n", count);
  for (const TilesInput *each = cases; each < cases + count; each++)
    {
      write_line (text, &each->start, each->side, " ", each->form == FORM_WAY ? 'x' : '0');
      if (each->form == FORM_PAIR)
        write_line (g_string_append_c (text, '\n'), &each->goal, each->side, " ", '0');
      g_string_append_c (text, '\n');
    }
  return g_string_free (text, FALSE);
}

Path
tiles_get_way (const Solution *solution)
{
  Path way = { SIDE_FORWARD };

  for (int i = 0; i < solution->path.length; i++)
    if (!IS_BOUND_MOVE (path_get (&solution->path, i)))
      path_append (&way, path_get (&solution->path, i));
  for (int i = solution->other_half.length - 1; i >= 0; i--)
    path_append (&way, OPPOSITE (path_get (&solution->other_half, i)));
  return way;
}

char *
tiles_answer (gconstpointer plan, const Solution *solution)
{
  const TilesInput *input = ((const TilesPlan *) plan)->input;
  gboolean wants_way = input->form == FORM_WAY && input->wanted != WANTS_COUNT;
  Path way = tiles_get_way (solution);

  if (solution->outcome != OUTCOME_SOLVED)
    return g_strdup (wants_way ? "unsolvable" : "-1");
  if (!wants_way)
    return g_strdup_printf ("%d", way.length);

  char *letters = g_malloc0 (way.length + 1);

  for (int i = 0; i < way.length; i++)
    letters[i] = MOVE_LETTERS[path_get (&way, i)];
  return letters;
}

char *
tiles_move_name (gconstpointer plan, const Path *path)
{
  Move move = path_last (path);

  return IS_BOUND_MOVE (move) ? g_strdup_printf ("bound=%d", MOVE_BOUND (move))
                              : g_strndup (&MOVE_LETTERS[move], 1);
}

int
tiles_get_moved (const TilesPlan *plan, const Path *path)
{
  TileBoard before = tiles_board_at (plan, path, path->length - 1);

  return before.tiles[tiles_find (&before, BLANK) + plan->shift[path_last (path)]];
}

/* People see the tile move, which goes the other way than the blank. */
char *
tiles_move_label (gconstpointer plan, const Path *path)
{
  static const char *const arrows[N_DIRECTIONS] = { "↓", "→", "←", "↑" };
  Move move = path_last (path);

  if (IS_BOUND_MOVE (move))
    return g_strdup_printf (_ ("Bound %d"), MOVE_BOUND (move));
  return g_strdup_printf ("%d %s", tiles_get_moved (plan, path), arrows[move]);
}

char *
tiles_state (gconstpointer data, const Path *path)
{
  const TilesPlan *plan = data;
  TileBoard board = tiles_board_at (plan, path, path->length);
  char *state = g_malloc0 (plan->cells + 1);

  tiles_write_state (&board, plan->cells, state);
  return state;
}
