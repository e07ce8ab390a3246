/* Lists the 92 solutions in order, each as a number of eight digits. */
#include <stdio.h>

static int solutions[92];
static int n_solutions;
static int column_is_taken[9], sum_is_taken[17], difference_is_taken[17];

static void
set_queen (int row, int column, int is_there)
{
  column_is_taken[column] = is_there;
  sum_is_taken[row + column] = is_there;
  difference_is_taken[row - column + 8] = is_there;
}

static void
fill_row (int row, int digits)
{
  if (row > 8)
    {
      solutions[n_solutions++] = digits;
      return;
    }
  for (int column = 1; column <= 8; column++)
    {
      if (column_is_taken[column] || sum_is_taken[row + column]
          || difference_is_taken[row - column + 8])
        continue;
      set_queen (row, column, 1);
      fill_row (row + 1, 10 * digits + column);
      set_queen (row, column, 0);
    }
}

int
main (void)
{
  int n_questions, rank;

  fill_row (1, 0);
  scanf ("%d", &n_questions);
  for (int i = 0; i < n_questions; i++)
    {
      scanf ("%d", &rank);
      printf ("%d\n", solutions[rank - 1]);
    }
  return 0;
}
