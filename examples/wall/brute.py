"""Break a wall and move: takes away each wall in turn, and searches the maze anew. Too slow for the judge."""

n, m = map(int, input().split())
maze: "list[str]" = [input() for _ in range(n)]


def shortest(broken: "tuple[int, int]") -> "int | None":
    distance = {(0, 0): 1}
    queue = [(0, 0)]
    for row, col in queue:
        for r, c in ((row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)):
            if 0 <= r < n and 0 <= c < m and (r, c) not in distance and (maze[r][c] == "0" or (r, c) == broken):
                distance[r, c] = distance[row, col] + 1
                queue.append((r, c))
    return distance.get((n - 1, m - 1))


# The start is no wall, so to break it is to break nothing.
choices: "list[tuple[int, int]]" = [(0, 0)] + [(r, c) for r in range(n) for c in range(m) if maze[r][c] == "1"]
print(min(filter(None, map(shortest, choices)), default=-1))
