// Maze: Luogu P1605, counting paths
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
int n, m, t, sr, sc, tr, tc;
bool wall[1002][1002], vis[1002][1002];
long long paths;

void dfs(int r, int c) {
  if (r == tr && c == tc) {
    paths++;  //: @solution
    return;
  }
  for (int k = 0; k < K; k++) {
    int x = r + dr[k], y = c + dc[k];
    if (x < 1 || x > n || y < 1 || y > m) continue;  //: edge @cut
    if (x == n || y == m) continue;  //: short-edge @cut
    if (wall[x][y]) continue;  //: wall @cut
    if (vis[x][y]) continue;  //: mark @cut
    vis[x][y] = true;
    dfs(x, y);  //: @visit
    vis[x][y] = false;  //: !keep-marks @backtrack
    // the mark stays  //: keep-marks @backtrack
  }
}

int main() {
  cin >> n >> m >> t >> sr >> sc >> tr >> tc;
  for (int r, c; t-- && cin >> r >> c;) wall[r][c] = true;
  vis[sr][sc] = true;  //: !unmarked-start
  // the start gets no mark  //: unmarked-start
  if (!wall[sr][sc]) dfs(sr, sc);  //: @root
  cout << paths << endl;  //: @done
  return 0;
}
