"""Break a wall and move: visits each cell once before a wall is broken, and once after."""

from collections import deque


def shortest(n: int, m: int, maze: "list[str]") -> int:
    visited = [[[False] * m for _ in range(n)] for _ in range(2)]
    visited[0][0][0] = True
    queue = deque([(0, 0, 0, 1)])
    while queue:
        row, col, broken, distance = queue.popleft()
        if row == n - 1 and col == m - 1:
            return distance
        for r, c in ((row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)):
            if 0 <= r < n and 0 <= c < m:
                walls = broken + (maze[r][c] == "1")
                if walls <= 1 and not visited[walls][r][c]:
                    visited[walls][r][c] = True
                    queue.append((r, c, walls, distance + 1))
    return -1


n, m = map(int, input().split())
print(shortest(n, m, [input() for _ in range(n)]))
