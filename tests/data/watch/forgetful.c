/* Counts the orders of n things, but forgets to give a thing back. */
#include <stdio.h>
int n, forgets, count, used[20];
void place(int k) {
  if (k == n) { count++; return; }
  if (k > n) return;
  for (int i = 0; i < n; i++) {
    if (used[i]) continue;
    used[i] = 1;
    place(k + 1);
    if (!forgets) used[i] = 0;
  }
}
int main(void) {
  scanf("%d%d", &n, &forgets);
  place(0);
  printf("%d\n", count);
  return 0;
}
