"""The area of the largest island. Each island gets a new table of seen cells, so very many small ones are slow."""


def area_from(land: list[str], start: tuple[int, int], done: set[tuple[int, int]]) -> int:
    seen = [[False for _ in row] for row in land]
    seen[start[0]][start[1]] = True
    cells = [start]
    for r, c in cells:
        for row, col in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= row < len(land) and 0 <= col < len(land[0]) and land[row][col] == "#" and not seen[row][col]:
                seen[row][col] = True
                cells.append((row, col))
    done.update(cells)
    return len(cells)


def main() -> None:
    n, m = map(int, input().split())
    land = [input() for _ in range(n)]
    done: set[tuple[int, int]] = set()
    starts = [(r, c) for r in range(n) for c in range(m) if land[r][c] == "#"]
    print(max((area_from(land, start, done) for start in starts if start not in done), default=0))


main()
