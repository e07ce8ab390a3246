// Word chain: NOIP 2000, Luogu P1019
#include <iostream>
#include <string>
using namespace std;

int n, best, used[65];
const int most = 2;  //: !once-only
const int most = 1;  //: once-only
int gain[65][65];  // what v adds after u, or 0
string w[65];      // w[0] is the start letter

int overlap(string u, string v) {
  int lu = u.size(), lv = v.size();
  for (int k = 1; k < lu && k < lv; k++)  //: !longest-overlap
  for (int k = min(lu, lv) - 1; k > 0; k--)  //: longest-overlap
    if (u.substr(lu - k) == v.substr(0, k)) return k;
  return 0;
}

//: if greedy
int top(int u) {
  int t = 0;
  for (int v = 1; v <= n; v++)
    if (used[v] < most && gain[u][v] > gain[u][t])
      t = v;
  return t;
}
//: end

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
