// A breadth-first search from all ripe tomatoes at once.
#include <cstdio>
#include <queue>
int box[1000][1000];
int main() {
  int m, n, unripe = 0, last = 1, step[] = {0, 1, 0, -1, 0};
  std::queue<std::pair<int, int>> ripe;
  scanf("%d %d", &m, &n);
  for (int r = 0; r < n; r++)
    for (int c = 0; c < m; c++) {
      scanf("%d", &box[r][c]);
      unripe += !box[r][c];
      if (box[r][c] == 1) ripe.push({r, c});
    }
  for (; !ripe.empty(); ripe.pop()) {
    auto [r, c] = ripe.front();
    last = box[r][c];
    for (int k = 0; k < 4; k++) {
      int y = r + step[k], x = c + step[k + 1];
      if (y < 0 || x < 0 || y >= n || x >= m || box[y][x]) continue;
      box[y][x] = last + 1, unripe--;
      ripe.push({y, x});
    }
  }
  printf("%d\n", unripe ? -1 : last - 1);
}
