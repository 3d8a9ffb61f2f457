"""Range sums from prefix sums. Wrong on purpose: it never adds back the corner that it subtracts twice."""
n, m = map(int, input().split())
sums = [[0] * (n + 1) for _ in range(n + 1)]
for x in range(1, n + 1):
    for y, value in enumerate(map(int, input().split()), 1):
        sums[x][y] = value + sums[x - 1][y] + sums[x][y - 1] - sums[x - 1][y - 1]
for _ in range(m):
    x1, y1, x2, y2 = map(int, input().split())
    print(sums[x2][y2] - sums[x1 - 1][y2] - sums[x2][y1 - 1])
