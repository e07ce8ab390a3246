// Maze: Luogu P1596, counting regions by depth first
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
int n, m;
char g[1002][1002];
bool vis[1002][1002];

void dfs(int r, int c) {
  vis[r][c] = true;  //: @visit
  for (int k = 0; k < K; k++) {
    int x = r + dr[k], y = c + dc[k];
    if (x < 1 || x > n || y < 1 || y > m) continue;  //: edge @cut
    if (x == n || y == m) continue;  //: short-edge @cut
    if (g[x][y] != 'W') continue;  //: wall @cut
    if (vis[x][y]) continue;  //: mark @cut
    dfs(x, y);
  }
}  // the mark stays  //: @backtrack

int main() {
  cin >> n >> m;
  for (int r = 1; r <= n; r++)
    for (int c = 1; c <= m; c++) cin >> g[r][c];
  int regions = 0;
  for (int r = 1; r <= n; r++)  //: @root
    for (int c = 1; c <= m; c++)
      if (g[r][c] == 'W' && !vis[r][c]) {
        regions++;
        dfs(r, c);
      }
  cout << regions << endl;  //: @done
  return 0;
}
