// The shortest path through a maze. Wrong: it only ever steps down or right.
#include <algorithm>
#include <cstdio>

char maze[102][103];
int cells[102][102];

int main() {
  int n, m;
  if (scanf("%d %d", &n, &m) != 2) return 1;
  for (int r = 1; r <= n; r++) scanf("%s", maze[r] + 1);
  for (int r = 0; r <= n; r++)
    for (int c = 0; c <= m; c++) {
      if (maze[r][c] != '1') cells[r][c] = 1000000;
      else cells[r][c] = r + c == 2 ? 1 : 1 + std::min(cells[r - 1][c], cells[r][c - 1]);
    }
  printf("%d\n", cells[n][m]);
}
