// Maze: the shortest way, by breadth-first search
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
bool vis[1002][1002];
struct Cell { int r, c, d; };

int bfs() {
  if (sr == tr && sc == tc) return 0;
  queue<Cell> q;
  q.push({sr, sc, 0});  //: @root
  vis[sr][sc] = true;  //: !late-mark
  while (!q.empty()) {  //: @layer
    int r = q.front().r, c = q.front().c;  //: @expand
    int d = q.front().d;
    q.pop();
    vis[r][c] = true;  //: late-mark
    for (int k = 0; k < K; k++) {
      int x = r + dr[k], y = c + dc[k];
      if (x < 1 || x > n || y < 1 || y > m) continue;  //: edge @cut
      if (x == n || y == m) continue;  //: short-edge @cut
      if (g[x][y] == '#') continue;  //: wall @cut
      if (vis[x][y]) continue;  //: @duplicate
      vis[x][y] = true;  //: !late-mark
      q.push({x, y, d + 1});  //: @visit
      if (x == tr && y == tc) return d + 1;  //: @solution
    }
  }
  return -1;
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
