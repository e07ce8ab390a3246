// A search that is a method, and keeps its state in its object.
#include <cstdio>
#include <utility>
template <int N> class Orders {
  int used[N] = {};
  static int count(int k) { return k ? k * count(k - 1) : 1; }

public:
  std::pair<int, int> go(int k);
  int expected() { return count(N); }
};
template <int N> std::pair<int, int> Orders<N>::go(int k) {
  int sum = 0, i = 0;
  switch (k) {
  case N: return {1, k};
  }
again:
  if (!used[i]) used[i] = 1, sum += go(k + 1).first, used[i] = 0;
  if (++i < N) goto again;
  return {sum, k};
}
int main() {
  Orders<3> orders;
  printf("%d %d\n", orders.go(0).first, orders.expected());
}
