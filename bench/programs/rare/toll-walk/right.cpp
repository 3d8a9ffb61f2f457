#include <functional>
#include <iostream>
#include <queue>
#include <utility>
#include <vector>

using Label = std::pair<int, int>;
using Entry = std::pair<Label, int>;

const int INF = 2000000000;
const int DR[4] = {-1, 1, 0, 0};
const int DC[4] = {0, 0, -1, 1};

int main() {
    int n, m;
    std::cin >> n >> m;
    std::vector<int> toll(n * m);
    for (int &value : toll) {
        std::cin >> value;
    }
    std::vector<Label> best(n * m, Label(INF, 0));
    std::priority_queue<Entry, std::vector<Entry>, std::greater<Entry>> heap;
    best[0] = Label(toll[0], 1);
    heap.push(Entry(best[0], 0));
    while (!heap.empty()) {
        Label here = heap.top().first;
        int cell = heap.top().second;
        heap.pop();
        if (here != best[cell]) {
            continue;
        }
        for (int d = 0; d < 4; d++) {
            int r = cell / m + DR[d];
            int c = cell % m + DC[d];
            if (r < 0 || r >= n || c < 0 || c >= m) {
                continue;
            }
            int to = r * m + c;
            Label next(here.first + toll[to], here.second + 1);
            if (next < best[to]) {
                best[to] = next;
                heap.push(Entry(next, to));
            }
        }
    }
    std::cout << best.back().first << " " << best.back().second << "\n";
    return 0;
}
