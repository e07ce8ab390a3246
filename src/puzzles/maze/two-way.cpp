// Maze: the shortest way, from both ends
#include <iostream>
#include <queue>
using namespace std;

const int K = 4;  // the moves, clockwise from up  //: moves=4
int dr[K] = {-1, 0, 1, 0};  //: moves=4
int dc[K] = {0, 1, 0, -1};  //: moves=4
const int K = 8;  // the moves, clockwise from up  //: moves=8
int dr[K] = {-1, -1, 0, 1, 1, 1, 0, -1};  //: moves=8
int dc[K] = {0, 1, 1, 1, 0, -1, -1, -1};  //: moves=8
const int K = 8;  // the moves, clockwise from up  //: moves=knight
int dr[K] = {-2, -1, 1, 2, 2, 1, -1, -2};  //: moves=knight
int dc[K] = {1, 2, 2, 1, -1, -2, -2, -1};  //: moves=knight
int n, m, sr, sc, tr, tc;
char g[1002][1002];
int side[1002][1002];  // 1 or 2, once it is reached
int dist[1002][1002];
struct Cell { int r, c; };

// Expands one layer. Returns -1 unless the sides meet.
int expand(queue<Cell> &q, int me) {
  for (int left = q.size(); left > 0; left--) {
    int r = q.front().r, c = q.front().c;  //: @expand
    q.pop();
    for (int k = 0; k < K; k++) {
      int x = r + dr[k], y = c + dc[k];
      if (x < 1 || x > n || y < 1 || y > m) continue;  //: edge @cut
      if (x == n || y == m) continue;  //: short-edge @cut
      if (g[x][y] == '#') continue;  //: wall @cut
      if (side[x][y] == me) continue;  //: @duplicate
      if (side[x][y]) return dist[r][c] + 1 + dist[x][y];  //: @meet
      side[x][y] = me, dist[x][y] = dist[r][c] + 1;
      q.push({x, y});  //: @visit
    }
  }
  return -1;
}

int bfs() {
  if (sr == tr && sc == tc) return 0;
  queue<Cell> a, b;
  a.push({sr, sc}), b.push({tr, tc});  //: @root
  side[sr][sc] = 1, side[tr][tc] = 2;
  int moves = -1;
  while (moves < 0 && !a.empty() && !b.empty())  //: @layer
    if (a.size() <= b.size()) moves = expand(a, 1);
    else moves = expand(b, 2);
  return moves;
}

int main() {
  cin >> n >> m;
  for (int r = 1; r <= n; r++)
    for (int c = 1; c <= m; c++) {
      cin >> g[r][c];
      if (g[r][c] == 'S') sr = r, sc = c;
      if (g[r][c] == 'T') tr = r, tc = c;
    }
  cout << bfs() << endl;  //: @done
  return 0;
}
