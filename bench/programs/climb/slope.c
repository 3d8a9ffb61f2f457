// The steps of all balls, each of which rolls to the highest lower neighbour. No way is remembered, so one long slope is slow.
#include <stdio.h>

enum { SIDE = 72 };
static const int STEPS[] = {1, -1, SIDE, -SIDE};
static int height[SIDE * SIDE];

int main(void) {
  int n, m;
  long steps = 0;
  if (scanf("%d %d", &n, &m) != 2) return 1;
  for (int r = 1; r <= n; r++)
    for (int c = 1; c <= m; c++)
      if (scanf("%d", &height[r * SIDE + c]) != 1) return 1;
  for (int start = SIDE; start < SIDE * SIDE; start++)
    for (int cell = start; height[cell] > 0; steps++) {
      int next = 0;
      for (int way = 0; way < 4; way++) {
        int other = cell + STEPS[way];
        if (height[other] < height[cell] && height[other] > height[next]) next = other;
      }
      cell = next;
    }
  printf("%ld\n", steps);
}
