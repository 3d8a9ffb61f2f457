#include <string>
#include <vector>
using namespace std;

struct Step { int r, c, steps; };
bool map[20][20];

int solution(vector<string> maps) {
    vector<Step> queue;
    for (int r = 0; r < maps.size(); r++)
        if (maps[r].find('S') != string::npos) queue.push_back({r, (int)maps[r].find('S'), 0});
    for (int at = 0; at < queue.size(); at++) {
        auto [r, c, steps] = queue[at];
        if (r < 0 || c < 0 || r >= maps.size() || c >= maps[0].size() || maps[r][c] == 'X' || map[r][c]) continue;
        if (maps[r][c] == 'E') return steps;
        map[r][c] = true;
        for (int d : {-1, 1}) queue.insert(queue.end(), {{r + d, c, steps + 1}, {r, c + d, steps + 1}});
    }
    return -1;
}
