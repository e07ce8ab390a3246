// Variables of every shape, with long names, wide values and large indexes.
#include <string>
#include <utility>
#include <vector>
long long the_best_total_that_has_been_found_so_far = -9223372036854775807, far[20000], big[3][3];
int tall[1200][3], wide[2][1500], cube[120][120][2];
char maze[3][6] = {"#..##", "..#..", "##..."};
double ratio[2] = {1.0 / 3, -1e100};
std::string words[2] = {"touch", "单词接龙"};
std::vector<std::pair<int, int>> path;
void go(int depth, std::string so_far) {
  if (depth == 3) return;
  far[19990 + depth] = depth + 1;
  big[depth][depth] = the_best_total_that_has_been_found_so_far;
  tall[1100 + depth][1] = wide[1][1400 + depth] = cube[110][110 + depth][1] = 1;
  path.push_back({1000000007, -depth - 1000000007});
  go(depth + 1, so_far + "abcdefghijklmnopqrstuvwxyz");
}
int main() { go(0, ""); }
