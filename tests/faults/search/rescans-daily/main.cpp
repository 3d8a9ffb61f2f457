// Right, but it scans the whole box on every day.
#include <cstdio>
int box[1000][1000];
int main() {
  int m, n, unripe = 0, day = 1, step[] = {0, 1, 0, -1, 0};
  scanf("%d %d", &m, &n);
  for (int r = 0; r < n; r++)
    for (int c = 0; c < m; c++) {
      scanf("%d", &box[r][c]);
      unripe += !box[r][c];
    }
  for (; unripe; day++) {
    int before = unripe;
    for (int r = 0; r < n; r++)
      for (int c = 0; c < m; c++)
        if (box[r][c] == day)
          for (int k = 0; k < 4; k++) {
            int y = r + step[k], x = c + step[k + 1];
            if (y >= 0 && x >= 0 && y < n && x < m && !box[y][x]) box[y][x] = day + 1, unripe--;
          }
    if (before == unripe) return puts("-1"), 0;
  }
  printf("%d\n", day - 1);
}
