import sys

words, rows = (open(path).read().split() for path in sys.argv[1:3])
n, m, k = map(int, words[:3])
if [row.replace("X", ".") for row in rows] != words[3:]:
    sys.exit("it changed the maze")
if "".join(rows).count("X") != k:
    sys.exit(f"it needs {k} new walls")
free = {(r, c) for r in range(n) for c in range(m) if rows[r][c] == "."}
reached = [free.pop()]
for r, c in reached:
    for cell in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
        if cell in free:
            free.remove(cell)
            reached.append(cell)
if free:
    sys.exit(f"not connected: {min(free)} is cut off")
