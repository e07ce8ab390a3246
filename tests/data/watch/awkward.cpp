// What a rewriter of tokens is likely to trip over.
#include <cassert>
#include <cstdio>
#include <map>
#include <queue>
#include <set>
#include <stack>
#include <string>
#include <tuple>
#include <vector>
#define int long long
#define FOR(i, n) for (int i = 0; i < (n); i++)
using namespace std;
using std::queue;
typedef pair<int, int> Pair;
typedef struct { int low, high; } Range;
enum Color { RED, BLACK } color;
int left = 1'000, mmap[3][3], open[4], *pointer, cube[2][2][2], (*callback)(int), declared(int);
const char *text = R"x(if (}) return ")x";
vector<vector<int>> table(2, vector<int>(3));
vector<bool> flags(3);
map<string, Pair> names{{"a", {1, 2}}};
set<int> chosen;
tuple<int, char, string> triple(1, 'b', "c");
stack<int> pile;
string words[3];
Range ranges[2];
long double ratio;
struct Node {
  int key : 8, weight = 2;
  Node *next;
  static int made;
  Node(int k = 0) : key{(signed char)k}, next(nullptr) { if (k) made++; }
  bool operator<(const Node &other) const { return key < other.key; }
  int operator()(int n) { return n ? (*this)(n - 1) + 1 : 0; }
  explicit operator bool() const { return key; }
} nodes[2], root;
int Node::made;
class Hidden { int secret = 1; public: int get() { return secret; } } hidden;
namespace inner { int depth; int twice(int n) { return 2 * n; } }
constexpr int factorial(int n) { if (n < 2) return 1; return n * factorial(n - 1); }
static_assert(factorial(3) == 6, "");
template <class T> auto larger(T a, T b) -> T { if (a > b) return a; else return b; }
Pair both(int n) { if (n) return {n, n}; return {}; }
void nothing() { return; }
int odd(int n, const string &label, vector<int> &path, Range range);
int even(int n, const string &label, vector<int> &path, Range range = {0, 1}) {
  struct Local { int value() { if (1) return 7; } } local;
  auto helper = [n](int k) { if (k > n) return 1LL; return 0LL; };
  if (n == 0) return {};
  if (Node node{n}) if (n > 100) puts("}"); else putchar('{');
  if (n > 50) throw n;
  switch (n % 3) { case 0: if (n > 8) goto out; default: if(n<0)return(-1); }
  assert(n > 0);
  do if (n > 20) break; while (0);
  FOR(i, 2) path.push_back(i), left += odd(n - 1, label + "x", path, range), path.pop_back();
out:
  return nothing(), helper(3) + local.value();
}
int odd(int n, const string &label, vector<int> &path, Range range) {
  if (n == 0)
#ifdef ONLINE_JUDGE
    return 1;
#endif
  return even(n - 1, label, path, range);
}
signed main() {
  vector<int> path;
  if(1){queue<Pair> q, r; q.emplace(1, 2); swap(q, r); q = r; printf("%lld ", q.front().second); for (; !q.empty(); q.pop()) if (!q.front().first) q.push({});}
  try { even(60, "", path); } catch (int n) { printf("%lld ", n); }
  int result = even(6, "", path);
  printf("%lld %lld %s %lld %lld\n", result, left, text, larger(both(2).first, root(3)), inner::twice(hidden.get()));
}
