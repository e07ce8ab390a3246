// Queens: Luogu P1219
#include <cstdio>

int n, a[21];  // a[r]: the column in row r
int col[21], up[41], down[41];  // queens on a line
long long total;

void mark(int r, int c, int d) {
  col[c] += d;
  up[r + c] += d;
  down[r - c + n] += d;  //: !one-diagonal
  // down[] is never marked  //: one-diagonal
}

//: if !same-column|!same-diagonal
bool safe() {
  for (int r = 1; r <= n; r++)
    if (col[a[r]] > 1 || up[r + a[r]] > 1
        || down[r - a[r] + n] > 1) return false;
  return true;
}
//: end

void dfs(int r) {  //: @root
  if (r > n) {
    if (!safe()) return;  //: !same-column|!same-diagonal
    if (++total > 3) return;  //: @solution
    for (int i = 1; i <= n; i++)
      printf("%d%c", a[i], i < n ? ' ' : '\n');
    return;
  }
  for (int c = 1; c <= n; c++) {
    if (col[c]) continue;  //: same-column @cut
    if (up[r + c] || down[r - c + n]) continue;  //: same-diagonal @cut
    if (col[c]) continue;  //: no-undo !same-column
    if (up[r + c] || down[r - c + n]) continue;  //: no-undo !same-diagonal
    a[r] = c;
    mark(r, c, 1);
    dfs(r + 1);  //: @visit
    mark(r, c, -1);  //: !no-undo @backtrack
    // the marks are never cleared  //: no-undo @cut @backtrack
  }
}

int main() {
  scanf("%d", &n);
  dfs(1);
  printf("%lld\n", total);  //: @done
  return 0;
}
