#include <cstdio>
#include <queue>
using namespace std;
struct Cell { int x, y; };
const int dx[] = {0, 1, 0, -1}, dy[] = {1, 0, -1, 0};
int n, m, steps[105][105];
char maze[105][105];
void show(int n) { if (n > 9) show(n / 10); putchar('0' + n % 10); }
int main() {
  scanf("%d%d", &n, &m);
  for (int i = 0; i < n; i++) scanf("%s", maze[i]);
  queue<Cell> q;
  q.push({0, 0});
  steps[0][0] = 1;
  while (!q.empty()) {
    Cell at = q.front();
    q.pop();
    for (int d = 0; d < 4; d++) {
      int x = at.x + dx[d], y = at.y + dy[d];
      if (x < 0 || y < 0 || x >= n || y >= m) continue;
      if (maze[x][y] == '#' || steps[x][y]) continue;
      steps[x][y] = steps[at.x][at.y] + 1;
      q.push({x, y});
    }
  }
  show(steps[n - 1][m - 1] - 1);
}
