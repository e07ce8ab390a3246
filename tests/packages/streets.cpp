// The built-in problem P1746, breadth first.
#include <iostream>
#include <queue>
using namespace std;
char city[1005][1005];
int dist[1005][1005];
int dx[] = {0, 1, 0, -1}, dy[] = {1, 0, -1, 0};
int main() {
  int n, sx, sy, tx, ty;
  cin >> n;
  for (int i = 1; i <= n; i++)
    for (int j = 1; j <= n; j++) cin >> city[i][j];
  cin >> sx >> sy >> tx >> ty;
  queue<pair<int, int> > q;
  q.push(make_pair(sx, sy));
  dist[sx][sy] = 1;
  while (!q.empty()) {
    int x = q.front().first, y = q.front().second;
    q.pop();
    for (int d = 0; d < 4; d++) {
      int nx = x + dx[d], ny = y + dy[d];
      if (nx < 1 || nx > n || ny < 1 || ny > n) continue;
      if (city[nx][ny] == '1' || dist[nx][ny]) continue;
      dist[nx][ny] = dist[x][y] + 1;
      q.push(make_pair(nx, ny));
    }
  }
  cout << dist[tx][ty] - 1 << endl;
}
