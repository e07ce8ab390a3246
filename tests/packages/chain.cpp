// 单词接龙, in a student's style.
#include <bits/stdc++.h>
using namespace std;
int n, best, used[25];
string w[25];
void dfs(int last, int length) {
  best = max(best, length);
  for (int i = 0; i < n; i++) {
    if (used[i] == 2) continue;
    int a = w[last].size(), b = w[i].size(), k = 1;
    while (k < min(a, b) && w[last].compare(a - k, k, w[i], 0, k)) k++;
    if (k >= min(a, b)) continue;
    used[i]++;
    dfs(i, length + b - k);
    used[i]--;
  }
}
int main() {
  freopen("chain.in", "r", stdin);
  freopen("chain.out", "w", stdout);
  char first;
  cin >> n;
  for (int i = 0; i < n; i++) cin >> w[i];
  cin >> first;
  for (int i = 0; i < n; i++)
    if (w[i][0] == first) {
      used[i]++;
      dfs(i, w[i].size());
      used[i]--;
    }
  cout << best << endl;
}
