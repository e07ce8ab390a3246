/* A random maze: short straight walls, scattered until they cover about three cells in ten. */
#include "puzzles/maze/parts.h"

#define WALL_SHARE 0.3

static const struct
{
  int rows;
  int columns;
  int longest_wall;
} sizes[N_SIZES] = { { 4, 6, 2 }, { 21, 35, 5 }, { 300, 400, 8 } };

/* Returns how many cells it has turned into walls. */
static int
add_wall (MazeInput *input, GRand *random, int longest)
{
  int row = g_rand_int_range (random, 0, input->rows);
  int column = g_rand_int_range (random, 0, input->columns);
  int down = g_rand_int_range (random, 0, 2);
  int length = g_rand_int_range (random, 1, longest + 1);
  int added = 0;

  for (int i = 0; i < length; i++)
    {
      Spot spot = { row + i * down, column + i * (1 - down) };

      if (!maze_holds (input, spot) || maze_is_wall (input, spot))
        continue;
      input->walls[maze_index (input, spot)] = 1;
      added++;
    }
  return added;
}

char *
maze_generate (GRand *random, Size size)
{
  g_autoptr (MazeInput) input = maze_input_new (sizes[size].rows, sizes[size].columns);

  for (int walls = 0; walls < WALL_SHARE * input->rows * input->columns;)
    walls += add_wall (input, random, sizes[size].longest_wall);
  input->start = (Spot){ g_rand_int_range (random, 0, input->rows), 0 };
  input->goal = (Spot){ g_rand_int_range (random, 0, input->rows), input->columns - 1 };
  input->walls[maze_index (input, input->start)] = 0;
  input->walls[maze_index (input, input->goal)] = 0;
  return maze_format (input);
}
