// Tiles: Luogu P1379, by A*
#include <algorithm>
#include <cstdlib>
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

int h(const string &s) {
  int sum = 0;
  //: if manhattan|misplaced
  for (int p = 0; p < N * N; p++) {
    if (s[p] == '0') continue;  //: !count-blank
    // The blank counts like a tile.  //: count-blank
    int q = GOAL.find(s[p]);  //: manhattan
    sum += abs(p/N - q/N) + abs(p%N - q%N);  //: manhattan
    sum += s[p] != GOAL[p];  //: misplaced !manhattan
  }
  //: end
  return sum;
}

struct Node {
  int f, id, g;
  string s;
  // The lowest f goes first, and then the newest.
  bool operator<(const Node &o) const {
    return f != o.f ? f > o.f : id < o.id;
  }
};

int search(const string &start) {
  if (odd(start) != odd(GOAL)) return -1;  //: parity @cut
  map<string, int> best;
  priority_queue<Node> open;
  int ids = 0;
  best[start] = 0;
  open.push({h(start), ids++, 0, start});  //: @root
  while (!open.empty()) {
    Node u = open.top(); open.pop();  //: @expand
    if (u.g > best[u.s]) continue;
    if (u.s == GOAL) return u.g;  //: @solution
    int p = u.s.find('0'), g = u.g + 1;
    for (int d = 0; d < 4; d++) {
      if (target(p, d) < 0) continue;
      string t = u.s;
      swap(t[p], t[target(p, d)]);
      if (best.count(t) && best[t] <= g) continue;  //: !closed-at-push @duplicate
      if (best.count(t)) continue;  //: closed-at-push @duplicate
      best[t] = g;
      open.push({g + h(t), ids++, g, t});  //: @visit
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
