#include <stdio.h>
#include <string.h>

static int n, m, board[100][100], touches[100][100];

static void flood(int r, int c) {
  if (r < 0 || c < 0 || r >= n || c >= m || touches[r][c]++ || board[r][c]) return;
  flood(r - 1, c), flood(r + 1, c), flood(r, c - 1), flood(r, c + 1);
}

int main(void) {
  if (scanf("%d %d", &n, &m) != 2) return 1;
  for (int cell = 0; cell < n * m; cell++) scanf("%d", &board[cell / m][cell % m]);
  int hours = -1;
  for (int melted = 1; melted; hours++) {
    memset(touches, 0, n * sizeof touches[0]);
    flood(0, 0);
    melted = 0;
    for (int r = 0; r < n; r++)
      for (int c = 0; c < m; c++)
        if (board[r][c] && touches[r][c] >= 2) board[r][c] = 0, melted = 1;
  }
  printf("%d\n", hours);
  return 0;
}
