// Robot vacuum: follows the statement step by step.
#include <cstdio>

int n, m, r, c, d, wall[50][50];
bool clean[50][50];
const int DR[] = {-1, 0, 1, 0}, DC[] = {0, 1, 0, -1};

bool isDirty(int side) { return !wall[r + DR[side]][c + DC[side]] && !clean[r + DR[side]][c + DC[side]]; }

int main() {
  scanf("%d %d %d %d %d", &n, &m, &r, &c, &d);
  for (int i = 0; i < n; i++)
    for (int j = 0; j < m; j++) scanf("%d", &wall[i][j]);
  int cleaned = 0;
  while (true) {
    cleaned += !clean[r][c];
    clean[r][c] = true;
    if (isDirty(0) || isDirty(1) || isDirty(2) || isDirty(3)) {
      d = (d + 3) % 4;
      if (isDirty(d)) r += DR[d], c += DC[d];
    } else {
      r -= DR[d], c -= DC[d];
      if (wall[r][c]) break;
    }
  }
  printf("%d\n", cleaned);
}
