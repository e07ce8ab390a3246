/* Floods each maze from its start. */
#include <stdio.h>

static int n;
static char maze[100][101];

static void
flood (int row, int column)
{
  if (row < 0 || row >= n || column < 0 || column >= n || maze[row][column] != '.')
    return;
  maze[row][column] = '~';
  flood (row - 1, column);
  flood (row + 1, column);
  flood (row, column - 1);
  flood (row, column + 1);
}

static void
answer_case (void)
{
  int start_row, start_column, goal_row, goal_column;

  scanf ("%d", &n);
  for (int row = 0; row < n; row++)
    scanf ("%100s", maze[row]);
  scanf ("%d %d %d %d", &start_row, &start_column, &goal_row, &goal_column);
  if (maze[start_row][start_column] == '#' || maze[goal_row][goal_column] == '#')
    fputs ("blocked\n", stderr);
  else if (start_row == goal_row && start_column == goal_column)
    fputs ("same\n", stderr);
  flood (start_row, start_column);
  puts (maze[goal_row][goal_column] == '~' ? "YES" : "NO");
}

int
main (void)
{
  int n_cases;

  scanf ("%d", &n_cases);
  for (int i = 0; i < n_cases; i++)
    answer_case ();
  return 0;
}
