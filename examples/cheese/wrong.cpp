// Melting cheese. Wrong: any air melts cheese here, also the air in a closed hole.
#include <cstdio>
#include <vector>

int n, m, board[100][100];

int main() {
  if (scanf("%d %d", &n, &m) != 2) return 1;
  for (int r = 0; r < n; r++)
    for (int c = 0; c < m; c++) scanf("%d", &board[r][c]);
  for (int hours = 0;; hours++) {
    std::vector<int*> melting;
    for (int r = 1; r < n - 1; r++)
      for (int c = 1; c < m - 1; c++) {
        int air = !board[r - 1][c] + !board[r + 1][c] + !board[r][c - 1] + !board[r][c + 1];
        if (board[r][c] && air >= 2) melting.push_back(&board[r][c]);
      }
    if (melting.empty()) {
      printf("%d\n", hours);
      return 0;
    }
    for (int* cell : melting) *cell = 0;
  }
}
