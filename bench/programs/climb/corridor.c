// The greatest distance from the first cell. It relaxes every cell until nothing changes, so a long corridor is slow.
#include <stdio.h>

enum { SIDE = 122, FAR = 1000000 };
static int open[SIDE][SIDE], distance[SIDE][SIDE];

static int least(int a, int b) { return a < b ? a : b; }

int main(void) {
  int n, m, wall, greatest = 0;
  if (scanf("%d %d", &n, &m) != 2) return 1;
  for (int r = 0; r <= n + 1; r++)
    for (int c = 0; c <= m + 1; c++) {
      distance[r][c] = FAR;
      if (r >= 1 && r <= n && c >= 1 && c <= m && scanf("%d", &wall) == 1) open[r][c] = !wall;
    }
  distance[1][1] = 0;
  for (int changed = 1; changed;) {
    changed = 0;
    for (int r = 1; r <= n; r++)
      for (int c = 1; c <= m; c++) {
        int near = least(least(distance[r - 1][c], distance[r + 1][c]), least(distance[r][c - 1], distance[r][c + 1]));
        if (open[r][c] & (near + 1 < distance[r][c])) distance[r][c] = near + 1, changed = 1;
      }
  }
  for (int r = 1; r <= n; r++)
    for (int c = 1; c <= m; c++)
      if (distance[r][c] < FAR && distance[r][c] > greatest) greatest = distance[r][c];
  printf("%d\n", greatest);
}
