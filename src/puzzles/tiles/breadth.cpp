// Tiles: Luogu P1379, by breadth-first search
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
  map<string, int> dist;
  queue<string> q;
  dist[start] = 0, q.push(start);  //: @root
  if (start == GOAL) return 0;
  while (!q.empty()) {  //: @layer
    string s = q.front(); q.pop();  //: @expand
    int p = s.find('0');
    for (int d = 0; d < 4; d++) {
      if (target(p, d) < 0) continue;
      string t = s;
      swap(t[p], t[target(p, d)]);
      if (dist.count(t)) continue;  //: @duplicate
      dist[t] = dist[s] + 1, q.push(t);  //: @visit
      if (t == GOAL) return dist[t];  //: @solution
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
