// The shortest path through a maze, by brute force: improves every cell's distance until none changes.
#include <algorithm>
#include <cstdio>

const int FAR = 1000000;
char maze[102][103];
int cells[102][102];

int main() {
  int n, m;
  if (scanf("%d %d", &n, &m) != 2) return 1;
  for (int r = 1; r <= n; r++) scanf("%s", maze[r] + 1);
  for (int r = 0; r <= n + 1; r++) std::fill_n(cells[r], m + 2, FAR);
  cells[1][1] = 1;
  for (bool changed = true; changed;) {
    changed = false;
    for (int r = 1; r <= n; r++)
      for (int c = 1; c <= m; c++) {
        int best = 1 + std::min({cells[r - 1][c], cells[r + 1][c], cells[r][c - 1], cells[r][c + 1]});
        if (maze[r][c] == '1' && best < cells[r][c]) cells[r][c] = best, changed = true;
      }
  }
  printf("%d\n", cells[n][m]);
}
