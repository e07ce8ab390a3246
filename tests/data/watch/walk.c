/* Counts the ways across a maze. It calls first and tests later, so it steps off the board. Its arrays
 * are far larger than the maze, and a loop fills much of one. */
#include <stdio.h>
int rows, columns, ways, order[1500][1500];
char maze[1500][1500];
void walk(int r, int c, int steps) {
  if (r < 0 || c < 0 || r >= rows || c >= columns) return;
  if (maze[r][c] == '#' || order[r][c] >= 0) return;
  if (maze[r][c] == 'T') { ways++; return; }
  order[r][c] = steps;
  for (int k = 0; k < 4; k++) walk(r + (k == 0) - (k == 2), c + (k == 1) - (k == 3), steps + 1);
  order[r][c] = -1;
}
int main(void) {
  scanf("%d%d", &rows, &columns);
  for (int r = 0; r < rows; r++) scanf("%s", maze[r]);
  for (int r = 0; r < 400; r++) for (int c = 0; c < 400; c++) order[r][c] = -1;
  walk(0, 0, 0);
  printf("%d\n", ways);
}
