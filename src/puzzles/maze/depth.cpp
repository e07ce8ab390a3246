// Maze: the shortest way, by depth-first search
#include <iostream>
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
int dist[1002][1002];  // 0 until it is reached  //: best-distance
int best = -1;

void dfs(int r, int c, int d) {
  if (r == tr && c == tc) {
    if (best < 0 || d < best) best = d;  //: @solution
    return;
  }
  for (int k = 0; k < K; k++) {
    int x = r + dr[k], y = c + dc[k];
    if (x < 1 || x > n || y < 1 || y > m) continue;  //: edge @cut
    if (x == n || y == m) continue;  //: short-edge @cut
    if (g[x][y] == '#') continue;  //: wall @cut
    if (vis[x][y]) continue;  //: mark @cut
    if (dist[x][y] && d + 1 >= dist[x][y]) continue;  //: best-distance @cut
    if (best >= 0 && d + 1 >= best) continue;  //: best-way @cut
    dist[x][y] = d + 1;  //: best-distance
    vis[x][y] = true;
    dfs(x, y, d + 1);  //: @visit
    if (best >= 0) return;  //: first-way
    vis[x][y] = false;  //: !keep-marks @backtrack
    // the mark stays  //: keep-marks @backtrack
  }
}

int main() {
  cin >> n >> m;
  for (int r = 1; r <= n; r++)
    for (int c = 1; c <= m; c++) {
      cin >> g[r][c];
      if (g[r][c] == 'S') sr = r, sc = c;
      if (g[r][c] == 'T') tr = r, tc = c;
    }
  vis[sr][sc] = true;
  dfs(sr, sc, 0);  //: @root
  cout << best << endl;  //: @done
  return 0;
}
