// Alphametic: NOIP 2004, Luogu P1092
#include <cstdio>
#include <cstring>

int n, order[26];
int val[26];  // a letter's digit, or -1
char s[3][27];
bool listed[26], used[26];

int at(int row, int i) {
  return val[s[row][i] - 'A'];
}

bool adds_up() {
  int carry = 0;
  for (int i = n - 1; i >= 0; i--) {
    int sum = at(0, i) + at(1, i) + carry;
    if (sum % n != at(2, i)) return false;
    carry = sum / n;
  }
  return carry == 0;  //: !top-overflow
  return true;  //: top-overflow
}

//: if known-carry|either-carry|no-carry|top-carry
bool may_add_up() {
  int carry = 0;
  bool known = true;
  for (int i = n - 1; i >= 0; i--) {
    int a = at(0, i), b = at(1, i), c = at(2, i);
    if (a < 0 || b < 0 || c < 0) {
      known = false, carry = 0;
      continue;
    }
    int sum = a + b + carry;
    if (known && sum % n != c) return false;  //: known-carry @cut
    if ((a+b) % n != c && (a+b+1) % n != c)  //: either-carry @cut
      return false;  //: either-carry
    if (!known && sum % n != c) return false;  //: no-carry @cut
    if (i == 0 && sum >= n) return false;  //: top-carry !top-overflow @cut
    if (known) carry = sum / n;
  }
  return true;
}
//: end

bool dfs(int k) {  //: @root
  if (k == n) return adds_up();  //: @solution
  for (int d = 0; d < n; d++) {  //: !high-digits-first
  for (int d = n - 1; d >= 0; d--) {  //: high-digits-first
    if (used[d]) continue;
    val[order[k]] = d, used[d] = true;
    if (may_add_up() && dfs(k + 1)) return true;  //: known-carry|either-carry|no-carry|top-carry @visit
    if (dfs(k + 1)) return true;  //: !known-carry !either-carry !no-carry !top-carry @visit
    val[order[k]] = -1, used[d] = false;  //: @backtrack
  }
  return false;
}

int main() {
  scanf("%d %26s %26s %26s", &n, s[0], s[1], s[2]);
  for (int i = 0, k = 0; i < n; i++)  //: !right-to-left
  for (int i = n - 1, k = 0; i >= 0; i--)  //: right-to-left
    for (int row = 0; row < 3; row++) {
      int x = s[row][i] - 'A';
      if (!listed[x]) listed[x] = true, order[k++] = x;
    }
  memset(val, -1, sizeof val);
  if (!dfs(0)) puts("-1");  //: @done
  else
    for (int x = 0; x < n; x++)
      printf("%d%c", val[x], x + 1 < n ? ' ' : '\n');
  return 0;
}
