import sys
from collections import deque

STEPS: list[tuple[int, int]] = [(-1, 0), (1, 0), (0, -1), (0, 1)]
NEVER = 10**9


def solve(n: int, m: int, grid: list[str]) -> int:
    burns = [[NEVER] * m for _ in range(n)]
    fires = deque()
    for r in range(n):
        for c in range(m):
            if grid[r][c] == "F":
                burns[r][c] = 0
                fires.append((r, c))
    while fires:
        r, c = fires.popleft()
        for dr, dc in STEPS:
            y = r + dr
            x = c + dc
            if 0 <= y < n and 0 <= x < m and grid[y][x] != "#":
                if burns[y][x] == NEVER:
                    burns[y][x] = burns[r][c] + 1
                    fires.append((y, x))
    start = divmod("".join(grid).index("S"), m)
    seen = {start}
    queue = deque([(start[0], start[1], 0)])
    while queue:
        r, c, time = queue.popleft()
        if grid[r][c] == "E":
            return time
        for dr, dc in STEPS:
            nr = r + dr
            nc = c + dc
            if not (0 <= nr < n and 0 <= nc < m) or grid[nr][nc] == "#":
                continue
            if (nr, nc) not in seen and time + 1 < burns[nr][nc]:
                seen.add((nr, nc))
                queue.append((nr, nc, time + 1))
    return -1


def main() -> None:
    data = sys.stdin.read().split()
    print(solve(int(data[0]), int(data[1]), data[2:]))


main()
