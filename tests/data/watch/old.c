/* C as it was written before prototypes. */
#include <stdio.h>
#include <stdlib.h>
int n, found, used[9];
go(k, word) int k; char *word;
{
  int i;
  if (k == n && ++found == 2) printf("%s\n", word), exit(0);
  for (i = 0; i < n; i++) if (!used[i]) used[i] = 1, go(k + 1, word), used[i] = 0;
}
main() { scanf("%d", &n); go(0, "second"); }
