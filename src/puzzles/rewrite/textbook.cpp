// Rewrite: NOIP 2002, Luogu P1032
#include <iostream>
#include <map>
#include <queue>
#include <string>
using namespace std;

// Side 0 goes forward, and side 1 backward.
int m, limit = 10;
string root[2], rule[65][2];
queue<string> q[2];
map<string, int> dist[2];

// The moves of a way that it finds, or -1.
int expand(int side) {
  string s = q[side].front();  //: @expand
  q[side].pop();
  int d = dist[side][s] + 1;
  for (int r = 0; r < m; r++) {
    string from = rule[r][side], to = rule[r][!side];
    size_t p = s.find(from);
    for (; p != s.npos; p = s.find(from, p + 1)) {
      string t = s;
      t.replace(p, from.size(), to);
      if (dist[!side].count(t))  //: @meet
        return d + dist[!side][t];
      if (!dist[side].count(t))  //: @duplicate
        dist[side][t] = d, q[side].push(t);  //: @visit
      p += from.size() - 1;  //: skip-overlaps
      break;  //: first-match-only
    }
  }
  return -1;
}

int bfs() {
  if (root[0] == root[1]) return 0;
  for (int i = 0; i < 2; i++)
    dist[i][root[i]] = 0, q[i].push(root[i]);  //: @root
  for (int turn = 0; q[0].size() && q[1].size(); turn++) {
    int d = dist[0][q[0].front()];
    if (d + dist[1][q[1].front()] >= limit) break;
    int side = turn % 2;  //: two-way !smaller-side|one-node-turns
    int side = q[1].size() < q[0].size();  //: smaller-side two-way !one-node-turns
    int side = 0;  //: !two-way
    int count = q[side].size();  //: !one-node-turns @layer
    int count = 1;  //: one-node-turns @layer
    while (count--) {
      int moves = expand(side);
      if (moves >= 0) return moves;
    }
  }
  return -1;
}

int main() {
  limit++;  //: eleven-moves
  limit--;  //: nine-moves
  cin >> root[0] >> root[1];
  while (cin >> rule[m][0] >> rule[m][1]) m++;
  int moves = bfs();
  if (moves < 0 || moves > limit)  //: @done
    cout << "NO ANSWER!\n";
  else
    cout << moves << "\n";
  return 0;
}
