// Tiles: Luogu P1379, by IDA*
#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <set>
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

string s;
int bound, made;
set<string> seen;  //: seen-any-depth

bool dfs(int g, int last) {
  if (g + h(s) > bound) return false;  //: manhattan @cut
  if (g + h(s) > bound) return false;  //: misplaced !manhattan @cut
  if (s == GOAL) return made = g, true;  //: @solution
  if (!seen.insert(s).second) return false;  //: seen-any-depth @cut
  if (g == bound) return false;
  int p = s.find('0');
  for (int d = 0; d < 4; d++) {
    int q = target(p, d);
    if (q < 0) continue;
    if (d + last == 3) continue;  //: never-undo @cut
    swap(s[p], s[q]);
    if (dfs(g + 1, d)) return true;  //: @visit
    swap(s[p], s[q]);  //: @backtrack
  }
  return false;
}

int search(const string &start) {
  if (odd(start) != odd(GOAL)) return -1;  //: parity @cut
  s = start;  //: @root
  for (bound = h(s); bound < 64; bound++) {
    seen.clear();  //: seen-any-depth
    if (dfs(0, -9)) return made;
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
