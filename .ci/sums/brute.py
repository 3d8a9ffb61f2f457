"""Range sums, cell by cell."""
n, m = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(n)]
for _ in range(m):
    x1, y1, x2, y2 = map(int, input().split())
    print(sum(sum(row[y1 - 1 : y2]) for row in grid[x1 - 1 : x2]))
