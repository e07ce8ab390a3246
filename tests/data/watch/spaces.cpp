// Habits of contest programs: namespaces, a reader of many values, and words after the type.
#pragma GCC optimize(2)
#include <bitset>
#include <cstdio>
#include <string>
#define int long long
#define rep(i, a, b) for (register int i = (a); i <= (b); ++i)
namespace io {
template <class T> void inline read(T &x) { scanf("%lld", &x); }
template <class T, class... A> void inline read(T &x, A &...rest) { read(x); read(rest...); }
}
namespace small { int n; }
namespace large {
int n, memo[20];
std::bitset<8> seen;
std::basic_string<int> order;
namespace { __int128 wide = -5; }
int static ways(int k, int unused = 1'000) {
  if (k < 2) return k;
  if (seen[k]) return memo[k];
  return seen[k] = 1, order += k, memo[k] = ways(k - 1) + ways(k - 2);
}
}
signed main() {
  int spare;
  io::read(large::n, small::n);
  rep(i, 1, 9) io::read(spare, spare, spare);
  printf("%lld\n", large::ways(large::n));
}
