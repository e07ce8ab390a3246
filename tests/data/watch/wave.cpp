// Breadth first on a grid of up to 1,000 by 1,000, as a student would write it.
#include <cstdio>
#include <cstring>
#include <queue>
struct Cell { int r, c; };
const int down[] = {1, 0, -1, 0}, across[] = {0, 1, 0, -1};
int rows, columns, steps[1005][1005];
char maze[1005][1005];
int main() {
  scanf("%d%d", &rows, &columns);
  for (int r = 1; r <= rows; r++) scanf("%s", maze[r] + 1);
  memset(steps, -1, sizeof steps);
  std::queue<Cell> q;
  q.push({1, 1});
  steps[1][1] = 0;
  while (!q.empty()) {
    Cell at = q.front();
    q.pop();
    for (int k = 0; k < 4; k++) {
      int r = at.r + down[k], c = at.c + across[k];
      if (r < 1 || c < 1 || r > rows || c > columns) continue;
      if (maze[r][c] == '#' || steps[r][c] >= 0) continue;
      steps[r][c] = steps[at.r][at.c] + 1;
      q.push({r, c});
    }
  }
  printf("%d\n", steps[rows][columns]);
}
