#include <cstdio>
bool row[9][10], column[9][10], box[9][10];
bool solve(int grid[9][9], int cell) {
  if (cell == 81) return true;
  int r = cell / 9, c = cell % 9, b = r / 3 * 3 + c / 3;
  if (grid[r][c]) return solve(grid, cell + 1);
  for (int v = 1; v <= 9; v++) {
    if (row[r][v] || column[c][v] || box[b][v]) continue;
    if (v > 9) break;
    row[r][v] = column[c][v] = box[b][v] = true;
    grid[r][c] = v;
    if (solve(grid, cell + 1)) return true;
    row[r][v] = column[c][v] = box[b][v] = false;
    grid[r][c] = 0;
  }
  return false;
}
void print(int n) { if (n > 9) print(n / 10); putchar('0' + n % 10); }
int main() {
  int grid[9][9];
  for (int r = 0; r < 9; r++)
    for (int c = 0; c < 9; c++) {
      scanf("%1d", &grid[r][c]);
      int v = grid[r][c];
      if (v) row[r][v] = column[c][v] = box[r / 3 * 3 + c / 3][v] = true;
    }
  solve(grid, 0);
  for (int c = 0; c < 9; c++) print(grid[0][c]);
}
