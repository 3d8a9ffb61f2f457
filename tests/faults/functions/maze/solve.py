def solution(maps):
    queue = [(r, row.index("S"), 0) for r, row in enumerate(maps) if "S" in row]
    seen = set()
    for r, c, steps in queue:
        if r < 0 or c < 0 or r >= len(maps) or c >= len(maps[0]) or maps[r][c] == "X" or (r, c) in seen:
            continue
        if maps[r][c] == "E":
            return steps
        seen.add((r, c))
        queue += [(r + a, c + b, steps + 1) for a, b in ((1, 0), (-1, 0), (0, 1), (0, -1))]
    return -1


print(solution(["SOE"]))
