// The sum, over the dead ends, of the cells that each reaches. It searches from each one, so a comb of many teeth is slow.
#include <stdio.h>

enum { SIDE = 82 };
static const int STEPS[] = {1, -1, SIDE, -SIDE};
static int open[SIDE * SIDE], seen[SIDE * SIDE], queue[SIDE * SIDE];

int main(void) {
  int n, m, wall;
  long total = 0;
  if (scanf("%d %d", &n, &m) != 2) return 1;
  for (int r = 1; r <= n; r++)
    for (int c = 1; c <= m; c++)
      if (scanf("%d", &wall) == 1) open[r * SIDE + c] = !wall;
  for (int start = SIDE; start < SIDE * SIDE; start++) {
    if (!open[start] || open[start + 1] + open[start - 1] + open[start + SIDE] + open[start - SIDE] != 1) continue;
    int length = 0;
    seen[queue[length++] = start] = start;
    for (int next = 0; next < length; next++)
      for (int way = 0; way < 4; way++) {
        int other = queue[next] + STEPS[way];
        if (open[other] && seen[other] != start) seen[queue[length++] = other] = start;
      }
    total += length;
  }
  printf("%ld\n", total);
}
