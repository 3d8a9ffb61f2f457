// Number of islands: a depth-first search from each piece of land that is not visited yet.
#include <cstdio>
#include <cstring>

int w, h, board[50][50];
bool visited[50][50];

void dfs(int r, int c) {
  if (r < 0 || r >= h || c < 0 || c >= w || !board[r][c] || visited[r][c]) return;
  visited[r][c] = true;
  for (int dr = -1; dr <= 1; dr++)
    for (int dc = -1; dc <= 1; dc++) dfs(r + dr, c + dc);
}

int main() {
  while (scanf("%d %d", &w, &h) == 2 && w > 0) {
    memset(visited, 0, sizeof visited);
    for (int r = 0; r < h; r++)
      for (int c = 0; c < w; c++) scanf("%d", &board[r][c]);
    int islands = 0;
    for (int r = 0; r < h; r++)
      for (int c = 0; c < w; c++)
        if (board[r][c] && !visited[r][c]) {
          dfs(r, c);
          islands++;
        }
    printf("%d\n", islands);
  }
}
