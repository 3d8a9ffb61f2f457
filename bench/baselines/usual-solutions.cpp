// The usual accepted solutions, timed without reading: `usual-solutions PROBLEM MILLISECONDS < grids`.
// The input is a count, then each grid as "rows cols" and rows of 0 and 1. It prints each grid's answer, and
// then the mean nanoseconds that one took.
#include <algorithm>
#include <chrono>
#include <cstring>
#include <iostream>
#include <queue>
#include <string>
#include <vector>

struct Grid {
  int rows, cols;
  char cell[100][100];
};

// Recounts each window, for one colouring.
int chessboard(const Grid& grid) {
  int best = 64;
  for (int top = 0; top + 8 <= grid.rows; top++)
    for (int left = 0; left + 8 <= grid.cols; left++) {
      int misses = 0;
      for (int r = 0; r < 8; r++)
        for (int c = 0; c < 8; c++) misses += grid.cell[top + r][left + c] != ((r + c) & 1);
      best = std::min({best, misses, 64 - misses});
    }
  return best;
}

// One breadth-first search that goes on from each hour's melted cells.
int cheese(const Grid& grid) {
  static const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};
  static char touches[100][100];
  std::memset(touches, 0, sizeof touches);
  std::queue<std::pair<int, int>> air, melted;
  air.push({0, 0});
  touches[0][0] = 1;
  for (int hours = 0;; hours++) {
    for (; !air.empty(); air.pop()) {
      auto [row, col] = air.front();
      for (int d = 0; d < 4; d++) {
        int r = row + DR[d], c = col + DC[d];
        if (r < 0 || c < 0 || r >= grid.rows || c >= grid.cols) continue;
        if (grid.cell[r][c]) {
          if (++touches[r][c] == 2) melted.push({r, c});
        } else if (!touches[r][c]) {
          touches[r][c] = 1;
          air.push({r, c});
        }
      }
    }
    if (melted.empty()) return hours;
    air.swap(melted);
  }
}

// Rescans each block, and stops at the first pixel that differs.
void quadtree(const Grid& grid, int top, int left, int side, std::string& code) {
  for (int r = top; r < top + side; r++)
    for (int c = left; c < left + side; c++)
      if (grid.cell[r][c] != grid.cell[top][left]) {
        int half = side / 2;
        code += '(';
        for (int q = 0; q < 4; q++) quadtree(grid, top + q / 2 * half, left + q % 2 * half, half, code);
        code += ')';
        return;
      }
  code += char('0' + grid.cell[top][left]);
}

int main(int, char** argv) {
  const std::string problem = argv[1];
  const std::chrono::milliseconds duration(std::stoi(argv[2]));
  size_t count;
  std::cin >> count;
  std::vector<Grid> grids(count);
  for (Grid& grid : grids) {
    std::cin >> grid.rows >> grid.cols;
    for (int r = 0; r < grid.rows; r++)
      for (int c = 0; c < grid.cols; c++) std::cin >> grid.cell[r][c], grid.cell[r][c] -= '0';
  }

  std::string code;
  volatile int number = 0;
  const bool isQuadtree = problem == "quadtree", isCheese = problem == "cheese";
  auto solve = [&](const Grid& grid) {
    if (isQuadtree) code.clear(), quadtree(grid, 0, 0, grid.rows, code);
    else number = isCheese ? cheese(grid) : chessboard(grid);
  };
  for (const Grid& grid : grids) solve(grid), std::cout << (isQuadtree ? code : std::to_string(number)) << '\n';

  using Clock = std::chrono::steady_clock;
  const auto start = Clock::now();
  long solved = 0;
  for (; Clock::now() - start < duration; solved += count)
    for (const Grid& grid : grids) solve(grid);
  std::cout << std::chrono::duration<double, std::nano>(Clock::now() - start).count() / solved << '\n';
}
