"""Walls up the last k cells that a breadth-first search reaches."""

n, m, k = map(int, input().split())
maze = [list(input()) for _ in range(n)]
free = {(r, c) for r in range(n) for c in range(m) if maze[r][c] == "."}
order = [min(free)]
free.remove(order[0])
for r, c in order:
    for cell in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
        if cell in free:
            free.remove(cell)
            order.append(cell)
for r, c in order[len(order) - k :]:
    maze[r][c] = "X"
for row in maze:
    print("".join(row))
