#include <stdio.h>
int seen[100005], mode;
long long sum(int n) {
  if (n == 0 && mode == 1) return *(volatile int *)0;
  while (n == 0 && mode == 2) if (seen[0]) break;
  if (n == 0 && mode != 3) return 0;
  if (n > 0) seen[n] = 1;
  return n + sum(n - 1);
}
int main(void) {
  int n;
  scanf("%d%d", &n, &mode);
  printf("%lld\n", sum(n));
  return 0;
}
