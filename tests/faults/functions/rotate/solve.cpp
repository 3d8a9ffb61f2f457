#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    void rotate(vector<vector<int>>& matrix) {
        reverse(matrix.begin(), matrix.end());
        for (int r = 0; r < matrix.size(); r++)
            for (int c = 0; c < r; c++) swap(matrix[r][c], matrix[c][r]);
    }
};

int main() {}
