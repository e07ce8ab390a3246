// The built-in problem P2404. Line 6 is wrong: it also prints n by itself.
#include <stdio.h>
int part[10];
void split(int left, int least, int count) {
  int i;
  if (left == 0 && count >= 1)
    for (i = 0; i < count; i++) printf(i + 1 < count ? "%d+" : "%d\n", part[i]);
  for (i = least; i <= left; i++) {
    part[count] = i;
    split(left - i, i, count + 1);
  }
}
int main() {
  int n;
  scanf("%d", &n);
  split(n, 1, 0);
  return 0;
}
