import sys
from collections import deque

STEPS: list[tuple[int, int]] = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def solve(n: int, m: int, grid: list[str]) -> int:
    row, col = divmod("".join(grid).index("S"), m)
    seen = {(row, col, 0)}
    queue = deque([(row, col, 0, 0)])
    while queue:
        r, c, keys, steps = queue.popleft()
        if grid[r][c] == "E":
            return steps
        for dr, dc in STEPS:
            nr = r + dr
            nc = c + dc
            if not (0 <= nr < n and 0 <= nc < m):
                continue
            cell = grid[nr][nc]
            if cell == "#":
                continue
            if cell in "AB" and not keys & (1 << "AB".index(cell)):
                continue
            held = keys
            if cell in "ab":
                held |= 1 << "ab".index(cell)
            state = (nr, nc, held)
            if state not in seen:
                seen.add(state)
                queue.append((nr, nc, held, steps + 1))
    return -1


def main() -> None:
    data = sys.stdin.read().split()
    print(solve(int(data[0]), int(data[1]), data[2:]))


main()
