// Mayan: NOIP 2011, Luogu P1312
#include <algorithm>
#include <cstdio>
#include <cstring>
using namespace std;

int n, a[5][8];  // a[x][y]: a color, or 0
int px[10], py[10], pd[10], made;

void fall() {
  for (int x = 0; x < 5; x++)
    for (int y = 0, h = 0; y < 7; y++)
      if (a[x][y]) swap(a[x][y], a[x][h++]);
}

bool vanish() {
  bool hit[5][7] = {}, any = false;
  for (int x = 0; x < 5; x++)
    for (int y = 0; a[x][y]; y++) {
      int c = a[x][y];
      if (x < 3 && a[x+1][y] == c && a[x+2][y] == c)
        hit[x][y] = hit[x+1][y] = hit[x+2][y] = true;
      if (y < 5 && a[x][y+1] == c && a[x][y+2] == c)
        hit[x][y] = hit[x][y+1] = hit[x][y+2] = true;
    }
  for (int x = 0; x < 5; x++)
    for (int y = 0; y < 7; y++)
      if (hit[x][y]) a[x][y] = 0, any = true;
  return any;
}

void push(int x, int y, int d) {
  swap(a[x][y], a[x+d][y]);
  fall();
  while (vanish()) fall();  //: !no-cascade
  if (vanish()) fall();  //: no-cascade
}

bool cleared() {
  for (int x = 0; x < 5; x++)
    if (a[x][0]) return false;
  return true;
}

//: if color-count
bool too_few() {
  int count[11] = {};
  for (int x = 0; x < 5; x++)
    for (int y = 0; a[x][y]; y++) count[a[x][y]]++;
  for (int c = 1; c <= 10; c++)
    if (count[c] == 1 || count[c] == 2) return true;
  return false;
}
//: end

bool dfs(int k) {  //: @root
  made = k;
  if (cleared()) return true;  //: early-clear @solution
  if (k == n) return cleared();  //: @solution
  if (too_few()) return false;  //: color-count @cut
  int old[5][8];
  memcpy(old, a, sizeof a);
  for (int x = 0; x < 5; x++)
    for (int y = 0; a[x][y]; y++)
      for (int d = 1; d >= -1; d -= 2) {  //: !left-first
      for (int d = -1; d <= 1; d += 2) {  //: left-first
        if (x + d < 0 || x + d > 4) continue;
        if (d < 0 && a[x-1][y]) continue;  //: mirror-move @cut
        if (a[x+d][y] == a[x][y]) continue;  //: same-color-swap @cut
        px[k] = x, py[k] = y, pd[k] = d;
        push(x, y, d);
        if (dfs(k + 1)) return true;  //: @visit
        memcpy(a, old, sizeof a);  //: @backtrack
      }
  return false;
}

int main() {
  scanf("%d", &n);
  for (int x = 0; x < 5; x++)
    for (int y = 0; y < 8; y++) {
      scanf("%d", &a[x][y]);
      if (a[x][y] == 0) break;
    }
  if (!dfs(0)) puts("-1");  //: @done
  else
    for (int k = 0; k < made; k++)
      printf("%d %d %d\n", px[k], py[k], pd[k]);
  return 0;
}
