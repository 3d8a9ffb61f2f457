from collections import deque

n, m = map(int, input().split())
board: "list[list[str]]" = [input().split() for _ in range(n)]
touches: "list[list[int]]" = [[0] * m for _ in range(n)]
touches[0][0] = 1
air: deque = deque([(0, 0)])
hours: int = -1
while air:
    melted: deque = deque()
    while air:
        row, col = air.popleft()
        for r, c in ((row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)):
            if 0 <= r < n and 0 <= c < m:
                touches[r][c] += 1
                if board[r][c] == "0" and touches[r][c] == 1:
                    air.append((r, c))
                elif board[r][c] == "1" and touches[r][c] == 2:
                    melted.append((r, c))
    air, hours = melted, hours + 1
print(hours)
