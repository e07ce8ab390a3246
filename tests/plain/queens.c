#include "plain/plain.h"

#define MOST_QUEENS 20

typedef struct
{
  Plain *plain;
  gboolean same_column, same_diagonal, one_diagonal, no_undo;
  int n;
  int columns[MOST_QUEENS];
  int count;
  GString *answer;
  /* For no-undo: the lines that any queen has ever been on. */
  gboolean marked[3][2 * MOST_QUEENS + 1];
} Queens;

static gboolean
shares_column (const Queens *queens, int row)
{
  for (int above = 0; above < row; above++)
    if (queens->columns[above] == queens->columns[row])
      return TRUE;
  return FALSE;
}

static gboolean
shares_diagonal (const Queens *queens, int row)
{
  for (int above = 0; above < row; above++)
    if (above + queens->columns[above] == row + queens->columns[row]
        || (!queens->one_diagonal && above - queens->columns[above] == row - queens->columns[row]))
      return TRUE;
  return FALSE;
}

static void
check_board (Queens *queens, gint64 node)
{
  for (int row = 0; row < queens->n; row++)
    if (shares_column (queens, row) || shares_diagonal (queens, row))
      return;
  plain_log (queens->plain, "solution %" G_GINT64_FORMAT, node);
  queens->count++;
  for (int row = 0; row < queens->n && queens->count <= 3; row++)
    g_string_append_printf (queens->answer, "%d%c", queens->columns[row],
                            row + 1 < queens->n ? ' ' : '\n');
}

/* Returns FALSE if one of them is marked already. */
static gboolean
mark_lines (Queens *queens, int row)
{
  gboolean *column = &queens->marked[0][queens->columns[row]];
  gboolean *rising = &queens->marked[1][row + queens->columns[row]];
  gboolean *falling = &queens->marked[2][row - queens->columns[row] + MOST_QUEENS];

  if (*column || *rising || (*falling && !queens->one_diagonal))
    return FALSE;
  *column = *rising = *falling = TRUE;
  return TRUE;
}

static const char *
find_cut (Queens *queens, int row)
{
  if (queens->same_column && shares_column (queens, row))
    return "same-column";
  if (queens->same_diagonal && shares_diagonal (queens, row))
    return "same-diagonal";
  return queens->no_undo && !mark_lines (queens, row) ? "no-undo" : NULL;
}

static void
search (Queens *queens, int row, gint64 node)
{
  if (row == queens->n)
    check_board (queens, node);
  for (int column = 1; column <= queens->n && row < queens->n; column++)
    {
      queens->columns[row] = column;

      const char *cut = find_cut (queens, row);
      gint64 child = plain_reach (queens->plain, node, cut, "%d", column);

      if (cut == NULL)
        search (queens, row + 1, child);
    }
  plain_log (queens->plain, "backtrack %" G_GINT64_FORMAT, node);
}

char *
plain_queens (Plain *plain, const char *text)
{
  Queens queens = { plain,
                    plain_uses (plain, "same-column"),
                    plain_uses (plain, "same-diagonal"),
                    plain_uses (plain, "one-diagonal"),
                    plain_uses (plain, "no-undo"),
                    plain_number (text),
                    .answer = g_string_new (NULL) };

  search (&queens, 0, plain_reach (plain, NO_PARENT, NULL, "root"));
  plain_log (plain, "done");
  g_string_append_printf (queens.answer, "%d", queens.count);
  return g_string_free (queens.answer, FALSE);
}
