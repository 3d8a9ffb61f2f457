"""Robot vacuum: turns left until it faces a dirty cell, and else backs up."""

n, m = map(int, input().split())
r, c, d = map(int, input().split())
room: "list[list[int]]" = [list(map(int, input().split())) for _ in range(n)]
STEPS: "list[tuple[int, int]]" = [(-1, 0), (0, 1), (1, 0), (0, -1)]

cleaned: int = 0
while room[r][c] != 1:
    if room[r][c] == 0:
        room[r][c] = 2
        cleaned += 1
    for _ in range(4):
        d = (d - 1) % 4
        dr, dc = STEPS[d]
        if room[r + dr][c + dc] == 0:
            r, c = r + dr, c + dc
            break
    else:
        r, c = r - dr, c - dc
print(cleaned)
