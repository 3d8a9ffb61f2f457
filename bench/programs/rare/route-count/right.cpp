#include <iostream>
#include <string>
#include <vector>

const int MOD = 1000;

int main() {
    int n, m;
    std::cin >> n >> m;
    std::vector<std::vector<unsigned long long>> ways(n + 1);
    std::vector<std::vector<bool>> reached(n + 1);
    for (int r = 0; r <= n; r++) {
        ways[r].assign(m + 1, 0);
        reached[r].assign(m + 1, false);
    }
    ways[0][1] = 1;
    reached[0][1] = true;
    for (int r = 1; r <= n; r++) {
        std::string row;
        std::cin >> row;
        for (int c = 1; c <= m; c++) {
            if (row[c - 1] == '#') {
                continue;
            }
            ways[r][c] = (ways[r - 1][c] + ways[r][c - 1]) % MOD;
            reached[r][c] = reached[r - 1][c] || reached[r][c - 1];
        }
    }
    if (!reached[n][m]) {
        std::cout << -1 << "\n";
    } else {
        std::cout << ways[n][m] % MOD << "\n";
    }
    return 0;
}
