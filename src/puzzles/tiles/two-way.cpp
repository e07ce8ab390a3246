// Tiles: Luogu P1379, by two-way search
#include <iostream>
#include <map>
#include <queue>
#include <string>
using namespace std;

int N = 3;  // the side of the board
string GOAL = "123804765";
const int DR[] = {-1, 0, 0, 1}, DC[] = {0, -1, 1, 0};

// The blank's cell after move d, or -1.
int target(int p, int d) {
  int r = p / N + DR[d], c = p % N + DC[d];
  if (r < 0 || r >= N || c < 0 || c >= N) return -1;
  return r * N + c;
}

//: if parity
bool odd(const string &s) {
  int n = N == 4 ? s.find('0') / N : 0;
  for (int j = 0; j < N * N; j++)
    for (int i = 0; i < j; i++)
      n += s[j] != '0' && s[i] > s[j];
  return n % 2;
}
//: end

int search(const string &start) {
  if (odd(start) != odd(GOAL)) return -1;  //: parity @cut
  map<string, int> dist[2];
  queue<string> q[2];
  dist[0][start] = 0, q[0].push(start);  //: @root
  dist[1][GOAL] = 0, q[1].push(GOAL);
  if (start == GOAL) return 0;
  while (!q[0].empty() && !q[1].empty()) {
    int k = q[1].size() < q[0].size();  //: !one-node-turns @layer
    for (int n = q[k].size(); n > 0; n--) {  //: !one-node-turns
    for (string s : {q[0].front(), q[1].front()})  //: one-node-turns
      if (dist[0].count(s) && dist[1].count(s))  //: one-node-turns
        return dist[0][s] + dist[1][s];  //: one-node-turns @meet
    for (int k = 0; k < 2; k++) {  //: one-node-turns @layer
      string s = q[k].front(); q[k].pop();  //: @expand
      int p = s.find('0'), g = dist[k][s] + 1;
      for (int d = 0; d < 4; d++) {
        if (target(p, d) < 0) continue;
        string t = s;
        swap(t[p], t[target(p, d)]);
        if (dist[k].count(t)) continue;  //: @duplicate
        if (dist[1 - k].count(t))  //: !one-node-turns
          return g + dist[1 - k][t];  //: !one-node-turns @meet
        dist[k][t] = g, q[k].push(t);  //: @visit
      }
    }
  }
  return -1;
}

int main() {
  string start, word;  // a letter from 10 on
  while (cin >> word)
    if (word.size() != 2) start += word;
    else start += 'A' + word[1] - '0';
  if (start.size() == 16)
    N = 4, GOAL = "123456789ABCDEF0";
  cout << search(start) << endl;  //: @done
  return 0;
}
