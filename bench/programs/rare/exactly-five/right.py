import sys

DIRECTIONS: list[tuple[int, int]] = [(0, 1), (1, 0), (1, 1), (1, -1)]


def count_lines(n: int, m: int, grid: list[str]) -> int:
    total = 0
    for r in range(n):
        for c in range(m):
            letter = grid[r][c]
            for dr, dc in DIRECTIONS:
                pr = r - dr
                pc = c - dc
                if pr >= 0 and 0 <= pc < m and grid[pr][pc] == letter:
                    continue
                length = 1
                y = r + dr
                x = c + dc
                while y < n and 0 <= x < m and grid[y][x] == letter:
                    length += 1
                    y += dr
                    x += dc
                if length == 5:
                    total += 1
    return total


def main() -> None:
    data = sys.stdin.read().split()
    print(count_lines(int(data[0]), int(data[1]), data[2:]))


main()
