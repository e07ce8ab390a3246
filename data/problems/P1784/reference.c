/* Always fills the cell that has the fewest digits left, and goes on to look for a second
 * solution, since the statement promises that there is just one. */
#include <assert.h>
#include <stdio.h>
#include <string.h>

static int digits[81];
static int solution[81];
static int n_solutions;
/* A bit for each digit that is in use. */
static int in_row[9], in_column[9], in_box[9];

static int
box_of (int cell)
{
  return cell / 27 * 3 + cell % 9 / 3;
}

static int
fits (int cell, int digit)
{
  return ((in_row[cell / 9] | in_column[cell % 9] | in_box[box_of (cell)]) & 1 << digit) == 0;
}

/* Puts the digit in, or takes it out again. */
static void
toggle (int cell, int digit)
{
  digits[cell] ^= digit;
  in_row[cell / 9] ^= 1 << digit;
  in_column[cell % 9] ^= 1 << digit;
  in_box[box_of (cell)] ^= 1 << digit;
}

/* Returns -1 if the grid is full. */
static int
find_tightest_cell (void)
{
  int tightest = -1;
  int fewest = 10;

  for (int cell = 0; cell < 81 && fewest > 1; cell++)
    {
      int count = 0;

      if (digits[cell] != 0)
        continue;
      for (int digit = 1; digit <= 9; digit++)
        count += fits (cell, digit);
      if (count < fewest)
        {
          fewest = count;
          tightest = cell;
        }
    }
  return tightest;
}

static void
solve (void)
{
  int cell = find_tightest_cell ();

  if (cell < 0)
    {
      n_solutions++;
      assert (n_solutions == 1);
      memcpy (solution, digits, sizeof digits);
      return;
    }
  for (int digit = 1; digit <= 9; digit++)
    if (fits (cell, digit))
      {
        toggle (cell, digit);
        solve ();
        toggle (cell, digit);
      }
}

int
main (void)
{
  int n_clues = 0;

  for (int cell = 0; cell < 81; cell++)
    {
      int digit = 0;

      scanf ("%d", &digit);
      if (digit == 0)
        continue;
      assert (fits (cell, digit));
      toggle (cell, digit);
      n_clues++;
    }
  /* No grid with fewer clues has just one solution, and a full one is no puzzle. */
  assert (n_clues >= 17 && n_clues < 81);
  solve ();
  assert (n_solutions == 1);
  for (int cell = 0; cell < 81; cell++)
    printf ("%d%c", solution[cell], cell % 9 == 8 ? '\n' : ' ');
  return 0;
}
