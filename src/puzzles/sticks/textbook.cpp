// Sticks: Luogu P1120, POJ 1011
#include <algorithm>
#include <functional>
#include <iostream>
using namespace std;

int n, L, a[66];
bool used[66];
bool stuck;  //: never-reopen

// left: pieces not laid. room: what the stick lacks.
bool dfs(int left, int room, int from) {
  if (left == 0) return true;  //: @solution
  if (room == 0) return dfs(left, L, 0);  //: !never-reopen
  //: if never-reopen
  if (room == 0) {
    if (dfs(left, L, 0)) return true;
    stuck = true;
    return false;
  }
  //: end
  bool failed[51] = {};  //: same-length
  for (int i = 0; i < n; i++) {
    if (used[i] || a[i] > room) continue;
    if (i < from) continue;  //: list-order @cut
    if (failed[a[i]]) continue;  //: same-length @cut
    used[i] = true;
    if (dfs(left - 1, room - a[i], i + 1))  //: @visit
      return true;
    used[i] = false;  //: @backtrack
    failed[a[i]] = true;  //: same-length
    if (room == L) break;  //: first-piece @cut
    if (room == a[i]) break;  //: last-piece @cut
    if (stuck) break;  //: never-reopen @cut
  }
  return false;
}

int main() {
  int count, x;
  while (cin >> count && count > 0) {
    int sum = 0, longest = 0;
    n = 0;
    while (count-- && cin >> x)
      if (x <= 50) {
        a[n++] = x;
        sum += x;
        longest = max(longest, x);
      }
    sort(a, a + n, greater<int>());  //: longest-first
    fill(used, used + n, false);
    for (L = longest; L < sum; L++) {  //: @root
      stuck = false;  //: never-reopen
      if (sum % L == 0 && dfs(n, L, 0)) break;
    }
    cout << L << "\n";  //: @done
  }
  return 0;
}
