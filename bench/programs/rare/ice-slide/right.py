import sys
from collections import deque

STEPS: list[tuple[int, int]] = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def solve(n: int, m: int, grid: list[str]) -> int:
    start = divmod("".join(grid).index("S"), m)
    slides = {start: 0}
    queue = deque([start])
    while queue:
        r, c = queue.popleft()
        if grid[r][c] == "G":
            return slides[(r, c)]
        for dr, dc in STEPS:
            y = r
            x = c
            for _ in range(max(n, m)):
                if not (0 <= y + dr < n and 0 <= x + dc < m):
                    break
                if grid[y + dr][x + dc] == "#":
                    break
                y += dr
                x += dc
            if (y, x) not in slides:
                slides[(y, x)] = slides[(r, c)] + 1
                queue.append((y, x))
    return -1


def main() -> None:
    data = sys.stdin.read().split()
    print(solve(int(data[0]), int(data[1]), data[2:]))


main()
