#include <iostream>
#include <vector>

int main() {
    int n, m;
    std::cin >> n >> m;
    std::vector<std::vector<int>> above(n + 1, std::vector<int>(m, 0));
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < m; c++) {
            int value;
            std::cin >> value;
            above[r + 1][c] = above[r][c] + value;
        }
    }
    int best = -1000000000;
    int bestArea = 0;
    for (int top = 0; top < n; top++) {
        for (int bottom = top + 1; bottom <= n; bottom++) {
            int run = 0;
            int width = 0;
            for (int c = 0; c < m; c++) {
                if (run <= 0) {
                    run = 0;
                    width = 0;
                }
                run += above[bottom][c] - above[top][c];
                width++;
                int area = width * (bottom - top);
                if (run > best || (run == best && area < bestArea)) {
                    best = run;
                    bestArea = area;
                }
            }
        }
    }
    std::cout << best << " " << bestArea << "\n";
    return 0;
}
