// Word chain: NOIP 2000, Luogu P1019
#include <iostream>
#include <string>
using namespace std;

int n, best, most = 2, used[65];
int gain[65][65];  // what v adds after u, or 0
string w[65];      // w[0] is the start letter

int overlap(string u, string v) {
  int lu = u.size(), lv = v.size(), found = 0;
  for (int k = 1; k < lu && k < lv; k++)
    if (u.substr(lu - k) == v.substr(0, k)) {
      found = k;
      continue;  //: longest-overlap
      break;
    }
  return found;
}

int top(int u) {  //: greedy
  int t = 0;  //: greedy
  for (int v = 1; v <= n; v++)  //: greedy
    if (used[v] < most && gain[u][v] > gain[u][t])  //: greedy
      t = v;  //: greedy
  return t;  //: greedy
}  //: greedy

void dfs(int u, int length) {  //: @root
  if (length > best) best = length;  //: @solution
  for (int v = 1; v <= n; v++) {
    if (!gain[u][v] || used[v] == most) continue;
    if (v != top(u)) continue;  //: greedy @cut
    used[v]++;
    dfs(v, length + gain[u][v]);  //: @visit
    used[v]--;  //: @backtrack
  }
}

int main() {
  most = 1;  //: once-only
  cin >> n;
  for (int v = 1; v <= n; v++) cin >> w[v];
  cin >> w[0];
  for (int v = 1; v <= n; v++) {
    if (w[v][0] == w[0][0]) gain[0][v] = w[v].size();
    for (int u = 1; u <= n; u++) {
      int k = overlap(w[u], w[v]);
      if (k > 0) gain[u][v] = w[v].size() - k;
    }
  }
  dfs(0, 0);
  cout << best << "\n";  //: @done
  return 0;
}
