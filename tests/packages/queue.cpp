// Reaches 20 from 1 by adding one or doubling, breadth first.
#include <cstdio>
#include <cstdlib>
#include <queue>
int steps[64];
int main() {
  if (getenv("FONTCONFIG_FILE") || getenv("LANG")) return 1; // It must inherit neither.
  std::queue<int> q;
  for (q.push(1); q.front() != 20; q.pop())
    for (int next : {q.front() + 1, q.front() * 2})
      if (next <= 20 && !steps[next]) steps[next] = steps[q.front()] + 1, q.push(next);
  printf("%d\n", steps[20]);
}
