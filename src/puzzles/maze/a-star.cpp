// Maze: the shortest way, by A*
#include <cstdlib>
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
int dist[1002][1002];  // g, or -1
struct Cell { int f, turn, r, c, d; };

// The lowest f goes first, and then the newest.
bool operator<(const Cell &a, const Cell &b) {
  return a.f != b.f ? a.f > b.f : a.turn < b.turn;
}

int h(int r, int c) {
  //: if guess|triple-guess
  int a = abs(r - tr), b = abs(c - tc);
  int moves = a + b;  //: moves=4
  int moves = max(a, b);  //: moves=8
  int moves = max((max(a, b) + 1) / 2, (a + b + 2) / 3);  //: moves=knight
  return 3 * moves;  //: triple-guess
  return moves;  //: guess !triple-guess
  //: end
  return 0;  //: !guess !triple-guess
}

int search() {
  for (int r = 1; r <= n; r++)
    for (int c = 1; c <= m; c++) dist[r][c] = -1;
  priority_queue<Cell> q;
  int turn = 0;
  dist[sr][sc] = 0;
  q.push({h(sr, sc), turn++, sr, sc, 0});  //: @root
  while (!q.empty()) {
    int r = q.top().r, c = q.top().c, d = q.top().d;  //: @expand
    q.pop();
    if (d > dist[r][c]) continue;
    if (r == tr && c == tc) return d;  //: @solution
    for (int k = 0; k < K; k++) {
      int x = r + dr[k], y = c + dc[k];
      if (x < 1 || x > n || y < 1 || y > m) continue;  //: edge @cut
      if (x == n || y == m) continue;  //: short-edge @cut
      if (g[x][y] == '#') continue;  //: wall @cut
      if (dist[x][y] >= 0 && dist[x][y] <= d + 1) continue;  //: @duplicate
      dist[x][y] = d + 1;
      q.push({d + 1 + h(x, y), turn++, x, y, d + 1});  //: @visit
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
  cout << search() << endl;  //: @done
  return 0;
}
