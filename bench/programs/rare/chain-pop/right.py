import sys

STEPS: list[tuple[int, int]] = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def pop_groups(n: int, m: int, grid: list[list[str]]) -> int:
    seen = set()
    removed = 0
    for r in range(n):
        for c in range(m):
            if grid[r][c] == "." or (r, c) in seen:
                continue
            seen.add((r, c))
            group = [(r, c)]
            for y, x in group:
                for dy, dx in STEPS:
                    ny = y + dy
                    nx = x + dx
                    if not (0 <= ny < n and 0 <= nx < m) or (ny, nx) in seen:
                        continue
                    if grid[ny][nx] == grid[r][c]:
                        seen.add((ny, nx))
                        group.append((ny, nx))
            if len(group) >= 4:
                removed += len(group)
                for y, x in group:
                    grid[y][x] = "."
    return removed


def fall(n: int, m: int, grid: list[list[str]]) -> None:
    for c in range(m):
        kept = [grid[r][c] for r in range(n) if grid[r][c] != "."]
        column = ["."] * (n - len(kept)) + kept
        for r in range(n):
            grid[r][c] = column[r]


def main() -> None:
    data = sys.stdin.read().split()
    n = int(data[0])
    m = int(data[1])
    grid = [list(row) for row in data[2:]]
    rounds = 0
    total = 0
    while True:
        removed = pop_groups(n, m, grid)
        if removed == 0:
            break
        rounds += 1
        total += removed
        fall(n, m, grid)
    print(rounds, total)


main()
