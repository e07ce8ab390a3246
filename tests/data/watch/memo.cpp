#include <cstdio>
#include <functional>
#include <vector>
int main() {
  int n;
  scanf("%d", &n);
  std::vector<long long> memo(n + 1, -1);
  std::function<long long(int)> fib = [&](int k) {
    if (k < 2) return 1LL * k;
    if (memo[k] >= 0) return memo[k];
    return memo[k] = fib(k - 1) + fib(k - 2);
  };
  printf("%lld\n", fib(n));
}
