// The hours until all cheese has melted. A closed hole is flooded again from each of its cells, so a hollow ring is slow.
#include <stdio.h>
#include <string.h>

enum { SIDE = 50, AREA = SIDE * SIDE };
static const int STEPS[] = {1, -1, SIDE, -SIDE};
static int n, m, cheese[AREA], seen[AREA], outside[AREA], queue[AREA], floods;

static void flood(int start) {
  int length = 0, is_outside = 0;
  seen[queue[length++] = start] = ++floods;
  for (int next = 0; next < length; next++) {
    int cell = queue[next], r = cell / SIDE, c = cell % SIDE;
    int can_step[] = {c < m - 1, c > 0, r < n - 1, r > 0};
    for (int way = 0; way < 4; way++) {
      int other = cell + STEPS[way];
      if (!can_step[way]) is_outside = 1;
      else if (!cheese[other] && seen[other] != floods) seen[queue[length++] = other] = floods;
    }
  }
  for (int next = 0; is_outside && next < length; next++) outside[queue[next]] = 1;
}

int main(void) {
  int left = 0, hours = 0;
  if (scanf("%d %d", &n, &m) != 2) return 1;
  for (int r = 0; r < n; r++)
    for (int c = 0; c < m; c++)
      if (scanf("%d", &cheese[r * SIDE + c]) == 1) left += cheese[r * SIDE + c];
  for (; left > 0; hours++) {
    memset(outside, 0, sizeof outside);
    for (int cell = 0; cell < n * SIDE; cell++)
      if (cell % SIDE < m && !cheese[cell] && !outside[cell]) flood(cell);
    for (int cell = 0; cell < n * SIDE; cell++) {
      int sides = 0;
      for (int way = 0; cheese[cell] && way < 4; way++) sides += outside[cell + STEPS[way]];
      if (sides >= 2) cheese[cell] = 0, left--;
    }
  }
  printf("%d\n", hours);
}
