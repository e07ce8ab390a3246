// Rewrite: NOIP 2002, Luogu P1032
#include <iostream>
#include <map>
#include <queue>
#include <string>
using namespace std;

int m, limit = 10;
string start, target, from[65], to[65];
queue<string> q;
map<string, int> dist;

// The fewest moves, or -1.
int bfs() {
  if (start == target) return 0;
  dist[start] = 0, q.push(start);  //: @root
  while (!q.empty()) {  //: @layer
    string s = q.front();  //: @expand
    q.pop();
    int d = dist[s] + 1;
    if (d > limit) break;
    for (int r = 0; r < m; r++) {
      size_t p = s.find(from[r]);
      for (; p != s.npos; p = s.find(from[r], p + 1)) {
        string t = s;
        t.replace(p, from[r].size(), to[r]);
        if (t == target) return d;  //: @meet
        if (!dist.count(t))  //: @duplicate
          dist[t] = d, q.push(t);  //: @visit
        p += from[r].size() - 1;  //: skip-overlaps
        break;  //: first-match-only
      }
    }
  }
  return -1;
}

int main() {
  limit++;  //: eleven-moves
  limit--;  //: nine-moves
  cin >> start >> target;
  while (cin >> from[m] >> to[m]) m++;
  int moves = bfs();
  if (moves < 0)  //: @done
    cout << "NO ANSWER!\n";
  else
    cout << moves << "\n";
  return 0;
}
