"""Walls up the free cell with the fewest free neighbours, k times. That can cut the maze in two."""

n, m, k = map(int, input().split())
maze = [list(input()) for _ in range(n)]


def free_neighbours(r, c):
    around = ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1))
    return sum(0 <= y < n and 0 <= x < m and maze[y][x] == "." for y, x in around)


for _ in range(k):
    _, r, c = min((free_neighbours(r, c), r, c) for r in range(n) for c in range(m) if maze[r][c] == ".")
    maze[r][c] = "X"
for row in maze:
    print("".join(row))
