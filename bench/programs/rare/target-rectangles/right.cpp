#include <iostream>
#include <unordered_map>
#include <vector>

int main() {
    int n, m, k;
    std::cin >> n >> m >> k;
    std::vector<std::vector<int>> sum(n + 1, std::vector<int>(m + 1, 0));
    for (int r = 1; r <= n; r++) {
        for (int c = 1; c <= m; c++) {
            int value;
            std::cin >> value;
            sum[r][c] = value + sum[r - 1][c] + sum[r][c - 1] - sum[r - 1][c - 1];
        }
    }
    long long total = 0;
    for (int top = 0; top < n; top++) {
        for (int bottom = top + 1; bottom <= n; bottom++) {
            std::unordered_map<int, int> seen;
            seen[0] = 1;
            for (int c = 1; c <= m; c++) {
                int prefix = sum[bottom][c] - sum[top][c];
                auto match = seen.find(prefix - k);
                if (match != seen.end()) {
                    total += match->second;
                }
                seen[prefix]++;
            }
        }
    }
    std::cout << total << "\n";
    return 0;
}
